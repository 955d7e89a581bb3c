//! Reads the fields of a request, with a message for each way to get one wrong.

use anyhow::{Context, Result, anyhow, bail};
use pyk_rules::{Die, Position, Rule, Rules};
use serde_json::{Map, Value};

/// The limit of serde_json.
const DEEPEST_JSON: usize = 127;

pub struct Request(Map<String, Value>);

impl Request {
    pub fn parse(line: &[u8]) -> Result<Self> {
        let text = str::from_utf8(line).context("the line is not UTF-8")?;
        // Windows shells put a byte order mark before the first line.
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            bail!("the line is empty");
        }
        match serde_json::from_str(text) {
            Ok(Value::Object(fields)) => Ok(Self(fields)),
            Ok(_) => bail!("a request is a JSON object"),
            // serde_json tells this case from bad syntax by its words alone.
            Err(error) if error.to_string().starts_with("recursion limit") => {
                bail!("the JSON is nested more than {DEEPEST_JSON} levels deep")
            }
            Err(error) => Err(error).context("the line is not JSON"),
        }
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        let value = self.required(name)?;
        value.as_str().ok_or_else(|| anyhow!("\"{name}\" must be a string, not {value}"))
    }

    pub fn position(&self) -> Result<Position> {
        let rules = self.rules()?;
        Position::parse(self.text("position")?, rules).context("invalid position")
    }

    pub fn die(&self) -> Result<Die> {
        let value = self.required("die")?;
        let die = value.as_u64().and_then(|pips| Die::new(pips.try_into().ok()?).ok());
        die.ok_or_else(|| anyhow!("\"die\" must be a whole number from 1 to 6, not {value}"))
    }

    pub fn seed(&self) -> Result<Option<u64>> {
        let Some(value) = self.optional("seed") else { return Ok(None) };
        let seed = value.as_u64().or_else(|| value.as_i64().map(i64::cast_unsigned));
        seed.map(Some).ok_or_else(|| anyhow!("\"seed\" must be a 64-bit integer, not {value}"))
    }

    fn rules(&self) -> Result<Rules> {
        let Some(value) = self.optional("rules") else { return Ok(Rules::CLASSIC) };
        let Value::Object(settings) = value else {
            bail!("\"rules\" must be an object such as {{\"mustMove\":true}}, not {value}");
        };
        settings.iter().try_fold(Rules::CLASSIC, |rules, (name, value)| {
            Ok(chosen_rule(name, value)?.map_or(rules, |rule| rules.with(rule)))
        })
    }

    fn optional(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    fn required(&self, name: &str) -> Result<&Value> {
        self.optional(name).ok_or_else(|| anyhow!("the request has no \"{name}\""))
    }
}

/// The rule that one entry of `rules` turns on. `false` turns on none.
fn chosen_rule(name: &str, value: &Value) -> Result<Option<Rule>> {
    let settings = || Rule::ALL.iter().map(|&rule| (rule, setting(rule)));
    let named: Vec<_> = settings().filter(|(_, (key, _))| *key == name).collect();
    if named.is_empty() {
        let mut names: Vec<_> = settings().map(|(_, (key, _))| key).collect();
        names.dedup();
        bail!("there is no rule \"{name}\"; the rules are {}", names.join(", "));
    }
    if let Some(&(rule, _)) = named.iter().find(|(_, (_, on))| on == value) {
        return Ok(Some(rule));
    }
    if *value != false {
        let values: Vec<_> = named.iter().map(|(_, (_, on))| on.to_string()).collect();
        bail!("the rule \"{name}\" is {} or false, not {value}", values.join(", "));
    }
    Ok(None)
}

/// How a rule is written in JSON.
fn setting(rule: Rule) -> (&'static str, Value) {
    rule.name().split_once(':').map_or((rule.name(), true.into()), |(key, on)| (key, on.into()))
}
