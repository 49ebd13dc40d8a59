//! Wraps a Go module in a component that imports its memory image.
//!
//! wit-component cannot wire a module that imports its memory. So it is given the module with a memory
//! of its own, and the result is copied with the real module and the image's import put in.

use std::convert::Infallible;

use anyhow::Context;
use wasm_encoder::reencode::{Error, Reencode, ReencodeComponent};
use wasm_encoder::{
    Component, ComponentImportSection, ComponentSectionId, ComponentTypeRef, CoreTypeSection,
    EntityType, InstanceSection, ModuleArg, ModuleType, RawSection,
};
use wasmparser::{CustomSectionReader, Instance, Parser};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};

use super::module::{GoModule, any_memory};
use crate::develop::assets;
use crate::sandbox::image;

pub fn encode(core: &[u8], manifest: &str, world: &str) -> anyhow::Result<Vec<u8>> {
    let module = GoModule::read(core)?;
    let wired = wire(module.rewrite(manifest, false)?, world)?;

    let (mut component, mut image_type, mut types) =
        (Component::new(), ModuleType::new(), CoreTypeSection::new());
    image_type.export("memory", EntityType::Memory(any_memory()));
    types.ty().module(&image_type);
    component.section(&types);
    component
        .section(ComponentImportSection::new().import(image::IMPORT, ComponentTypeRef::Module(0)));
    component.section(InstanceSection::new().instantiate(0, None::<(&str, ModuleArg)>));
    let mut splice = Splice { main: Some(module.rewrite(manifest, true)?) };
    splice.parse_component(&mut component, Parser::new(0), &wired)?;
    Ok(component.finish())
}

fn wire(mut module: Vec<u8>, world: &str) -> anyhow::Result<Vec<u8>> {
    let mut sources = wit_parser::SourceMap::new();
    for (path, text) in assets::files("wit") {
        sources.push(&path, String::from_utf8_lossy(text));
    }
    let mut resolve = wit_parser::Resolve::new();
    let package = resolve.push_group(sources.parse().ok().context("the WIT does not parse")?)?;
    let world = resolve.select_world(&[package], Some(world))?;
    embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)?;
    ComponentEncoder::default().module(&module)?.encode()
}

/// The image is module 0 and core instance 0, so all others move up by one.
struct Splice {
    /// The real module, until it has taken the place of the first.
    main: Option<Vec<u8>>,
}

impl Reencode for Splice {
    type Error = Infallible;
}

impl ReencodeComponent for Splice {
    fn module_index(&mut self, index: u32) -> u32 {
        index + 1
    }

    fn instance_index(&mut self, index: u32) -> u32 {
        index + 1
    }

    fn parse_component_submodule(
        &mut self,
        component: &mut Component,
        _: Parser,
        module: &[u8],
    ) -> Result<(), Error> {
        let main = self.main.take();
        component.section(&RawSection {
            id: ComponentSectionId::CoreModule.into(),
            data: main.as_deref().unwrap_or(module),
        });
        Ok(())
    }

    fn parse_instance(
        &mut self,
        instances: &mut InstanceSection,
        instance: Instance<'_>,
    ) -> Result<(), Error> {
        let Instance::Instantiate { module_index: 0, args } = instance else {
            return wasm_encoder::reencode::component_utils::parse_instance(
                self, instances, instance,
            );
        };
        let mut all = Vec::from_iter(
            args.iter().map(|each| (each.name, ModuleArg::Instance(each.index + 1))),
        );
        all.push((image::IMPORT, ModuleArg::Instance(0)));
        instances.instantiate(1, all);
        Ok(())
    }

    /// Names would now be one off, and nothing needs them.
    fn parse_component_custom_section(
        &mut self,
        _: &mut Component,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
