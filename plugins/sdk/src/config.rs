//! Finds the keys of `config.yaml` that the plugin's type lacks, which serde would pass over in silence.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

use crate::object::decode;
use crate::{Error, Result};

pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    let invalid = |message: &str| Error::terminal("InvalidConfig", message);
    let value = decode("config.yaml", json).map_err(|error| invalid(error.message()))?;
    if let Err(Stop::UnknownKey(cause)) = T::deserialize(Checked { value, path: String::new() }) {
        return Err(invalid(&format!("cannot read config.yaml: {cause}")));
    }
    decode("config.yaml", json).map_err(|error| invalid(error.message()))
}

#[derive(Debug)]
enum Stop {
    UnknownKey(String),
    /// The real decoding reports these.
    Other,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::UnknownKey(cause) = self { cause } else { "it does not fit" })
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Other
    }
}

/// A value that compares its keys with the fields of the struct that is read from it.
struct Checked {
    value: Value,
    /// Empty, or with a dot at its end.
    path: String,
}

fn entries(
    fields: serde_json::Map<String, Value>,
    path: String,
) -> impl Iterator<Item = (Checked, Checked)> {
    fields.into_iter().map(move |(key, value)| {
        let value = Checked { value, path: format!("{path}{key}.") };
        (Checked { value: key.into(), path: String::new() }, value)
    })
}

fn unknown(path: &str, key: &str, known: &[&str]) -> Stop {
    let nearest = known.iter().map(|name| (strsim::levenshtein(key, name), name)).min();
    let advice = match nearest {
        Some((edits, name)) if edits <= key.len().div_ceil(3) => format!("did you mean `{name}`?"),
        _ => format!("the keys are {}", known.join(", ")),
    };
    Stop::UnknownKey(format!("unknown key `{path}{key}`; {advice}"))
}

impl IntoDeserializer<'_, Stop> for Checked {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// JSON has the numbers that are keys of a map as text.
macro_rules! integers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            let number = self.value.as_str().and_then(|key| key.parse::<i64>().ok());
            Self { value: number.map_or(self.value, Value::from), path: self.path }.deserialize_any(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Checked {
    type Error = Stop;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let Self { value, path } = self;
        match value {
            Value::Object(fields) => visitor.visit_map(MapDeserializer::new(entries(fields, path))),
            Value::Array(items) => {
                let items = items.into_iter().enumerate();
                let items = items.map(|(at, value)| Self { value, path: format!("{path}{at}.") });
                visitor.visit_seq(SeqDeserializer::new(items))
            }
            scalar => scalar.deserialize_any(visitor).map_err(|_| Stop::Other),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let mut keys = self.value.as_object().into_iter().flat_map(|fields| fields.keys());
        if let Some(key) = keys.find(|key| !known.contains(&key.as_str())) {
            return Err(unknown(&self.path, key, known));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        match self.value {
            Value::Object(fields) => {
                let variant = MapDeserializer::new(entries(fields, self.path));
                visitor.visit_enum(MapAccessDeserializer::new(variant))
            }
            Value::String(name) => {
                visitor.visit_enum(de::value::StringDeserializer::<Stop>::new(name))
            }
            _ => Err(Stop::Other),
        }
    }

    integers! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
    }

    serde::forward_to_deserialize_any! {
        bool i128 u128 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}

#[test]
fn a_misspelt_key_is_refused_with_the_nearest() {
    use std::collections::BTreeMap;

    #[derive(Debug, Default, PartialEq, serde::Deserialize)]
    #[serde(default, rename_all = "camelCase")]
    struct Config {
        #[serde(alias = "image")]
        default_image: String,
        ports: BTreeMap<u16, Vec<Config>>,
        rest: Option<Value>,
    }
    let message = |json: &str| read::<Config>(json).unwrap_err().message().to_owned();
    assert!(
        message(r#"{"defaultImag": "a"}"#).ends_with("`defaultImag`; did you mean `defaultImage`?")
    );
    assert!(
        message(r#"{"ports": {"80": [{"zzz": 1}]}}"#).contains("`ports.80.0.zzz`; the keys are")
    );
    assert!(message(r#"{"image": 1}"#).contains("expected a string"));
    assert_eq!(read::<Config>(r#"{"image": "a", "rest": {"any": 1}}"#).unwrap().default_image, "a");
}
