//! Decodes `config.yaml`, and refuses the keys that the plugin's type lacks, which serde would pass over in silence.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

use crate::object::decode;
use crate::{Error, Result};

pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    let invalid = |message: &str| Error::terminal("InvalidConfig", message);
    let value = decode("config.yaml", json).map_err(|error| invalid(error.message()))?;
    T::deserialize(Checked { value, path: String::new() })
        .map_err(|stop| invalid(&format!("cannot read config.yaml: {stop}")))
}

#[derive(Debug)]
struct Stop {
    cause: String,
    /// Whether the cause says where in the file it is.
    is_placed: bool,
}

impl Stop {
    fn at(self, path: &str) -> Self {
        match path.strip_suffix('.').filter(|_| !self.is_placed) {
            Some(path) => Self { cause: format!("{path}: {}", self.cause), is_placed: true },
            None => self,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { cause: cause.to_string(), is_placed: false }
    }

    // The defaults of these two would add 20 KiB of code, to format a float.
    fn invalid_type(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::custom(serde_json::Error::invalid_type(found, expected))
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::custom(serde_json::Error::invalid_value(found, expected))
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
    Stop { cause: format!("unknown key `{path}{key}`; {advice}"), is_placed: true }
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
        let result = match value {
            Value::Object(fields) => {
                visitor.visit_map(MapDeserializer::new(entries(fields, path.clone())))
            }
            Value::Array(items) => {
                let items = items.into_iter().enumerate();
                let items = items.map(|(at, value)| Self { value, path: format!("{path}{at}.") });
                SeqDeserializer::new(items).deserialize_any(visitor)
            }
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(flag),
            Value::String(text) => visitor.visit_string(text),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
        };
        result.map_err(|stop: Stop| stop.at(&path))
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
        let result = match self.value {
            Value::Object(fields) => {
                let variant = MapDeserializer::new(entries(fields, self.path.clone()));
                visitor.visit_enum(MapAccessDeserializer::new(variant))
            }
            Value::String(name) => {
                visitor.visit_enum(de::value::StringDeserializer::<Stop>::new(name))
            }
            _ => Err(de::Error::custom("expected the name of a variant")),
        };
        result.map_err(|stop| stop.at(&self.path))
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
    assert!(
        message(r#"{"image": 1}"#).ends_with("image: invalid type: integer `1`, expected a string")
    );
    assert_eq!(read::<Config>(r#"{"image": "a", "rest": {"any": 1}}"#).unwrap().default_image, "a");
}
