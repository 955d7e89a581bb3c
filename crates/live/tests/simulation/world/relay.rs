//! A model of a relay, with the habits that real ones are known to have.

use std::collections::BTreeMap;

use pyk_live::Socket;
use serde_json::Value;

pub type Client = (usize, Socket);

#[derive(Default)]
pub struct Relay {
    /// Refuses dates as strfry does.
    pub minds_clocks: bool,
    /// The events that it takes in a minute.
    pub limit: Option<u32>,
    /// The tags that each client listens to.
    pub listeners: BTreeMap<Client, Vec<Value>>,
    /// The date and frame of the newest checkpoint of each author under each tag.
    pub stored: BTreeMap<(String, String), (u64, String)>,
    taken: (u64, u32),
}

impl Relay {
    /// Takes a frame at `now`, in seconds, and gives those that it sends.
    pub fn hear(&mut self, from: Client, text: &str, now: u64) -> Vec<(Client, String)> {
        let frame: Value = serde_json::from_str(text).unwrap();
        if frame[0] == "REQ" {
            let tags = frame[2]["#d"].as_array().unwrap();
            self.listeners.insert(from, tags.clone());
            let stored = self.stored.iter().filter(|((_, tag), _)| tags.iter().any(|t| t == tag));
            let frames = stored.map(|(_, (_, frame))| frame.clone());
            return frames
                .chain([r#"["EOSE","table"]"#.into()])
                .map(|frame| (from, frame))
                .collect();
        }
        let event = &frame[1];
        let (date, is_live) = (event["created_at"].as_u64().unwrap(), event["kind"] == 26_817);
        let answer = |ok, why| (from, format!(r#"["OK",{},{ok},"{why}"]"#, event["id"]));
        let oldest = if is_live { 60 } else { 30 * 86_400 };
        if self.minds_clocks && !(now - oldest..now + 900).contains(&date) {
            return vec![answer(false, "invalid: created_at is off")];
        }
        self.taken = (now / 60, if self.taken.0 == now / 60 { self.taken.1 + 1 } else { 1 });
        if self.limit.is_some_and(|limit| self.taken.1 > limit) {
            return vec![answer(false, "rate-limited: slow down")];
        }
        let (tag, passed_on) = (&event["tags"][0][1], text.replacen(',', r#","table","#, 1));
        if !is_live {
            let address = (event["pubkey"].to_string(), tag.as_str().unwrap().to_owned());
            let kept = self.stored.entry(address).or_default();
            if date <= kept.0 {
                return vec![answer(true, "duplicate: have a newer one")];
            }
            *kept = (date, passed_on.clone());
        }
        let listeners = self.listeners.iter().filter(|(_, tags)| tags.contains(tag));
        [answer(true, "")]
            .into_iter()
            .chain(listeners.map(|(&to, _)| (to, passed_on.clone())))
            .collect()
    }
}
