//! What goes wrong is named, and costs no move.

use pyk_client::components::gathering::{Problem, Status};
use pyk_client::features::invite::Parting;
use pyk_client::features::join::Join;
use pyk_client::features::play::{self, Tap};
use pyk_client::features::relays::{self, Relays};
use pyk_client::features::remote::Remote;
use pyk_client::features::{invite, tables};
use pyk_client::{Input, Key, Screen, Sheet, Storage, StoreFault, TableNotice};
use pyk_invite::{Invitation, LinkError, RelayState, Trouble};

use crate::playing::DUEL;
use crate::town::{GUEST, HOST, THIRD, Town};

fn problem_at_the_door(town: &Town, device: usize) -> Option<Problem> {
    let Status::Problem(problem) = town[device].view::<Join>().gathering.status else {
        return None;
    };
    Some(problem)
}

fn has_a_table(town: &Town, device: usize) -> bool {
    town[device].store.keys().iter().any(|key| key.starts_with("table:"))
}

#[test]
fn a_damaged_invitation_is_named_and_nothing_is_kept() {
    let (mut town, link) = Town::inviting();
    let altered = format!("{}~{}", &link[..30], &link[31..]);
    for (fragment, told) in [
        (&link[..40], TableNotice::BadLink(LinkError::Cut)),
        (&altered, TableNotice::BadLink(LinkError::Altered)),
        ("#table/00000000000000ab", TableNotice::Unknown),
    ] {
        town.open(GUEST, fragment);
        assert_eq!((town.told(GUEST), has_a_table(&town, GUEST)), (Some(told), false));
    }
}

#[test]
fn a_table_that_the_relays_lack_is_unknown_or_expired() {
    let (mut town, link) = Town::inviting();
    town.close(HOST);
    town.relay.stored.clear();
    town.open(GUEST, &link);
    assert_eq!(problem_at_the_door(&town, GUEST), Some(Problem::NotFound));
    town[THIRD].clock.set(town[THIRD].clock.millis() + 31 * 86_400_000);
    town.open(THIRD, &link);
    assert_eq!(problem_at_the_door(&town, THIRD), Some(Problem::Expired));
}

#[test]
fn a_move_without_a_network_is_not_sent_and_goes_out_from_any_screen() {
    let (mut town, _) = Town::practising(DUEL);
    town.offline = vec![HOST];
    town.play(HOST, "1", "5-6");
    let unsent = Problem::Relays { trouble: Trouble::Unreachable, has_unsent: true };
    assert_eq!((town.status(HOST), town.tap(GUEST)), (Status::Problem(unsent), Tap::Nothing));
    town.close(HOST);

    town.offline.clear();
    town.open(HOST, "");
    assert_eq!(town.tap(GUEST), Tap::Pop);
}

#[test]
fn a_move_that_the_worker_never_heard_of_is_sent_when_it_is_back() {
    let (mut town, _) = Town::practising(DUEL);
    town[HOST].dice.load("1");
    town[HOST].send(play::Input::Key(Key::Space));
    town.crash_worker(HOST);
    assert_eq!((town.status(HOST), town.game(GUEST).pops()), (Status::Problem(Problem::CutOff), 0));
    town.send(HOST, tables::Input::Retry);
    assert_eq!((town.tap(HOST), town.game(GUEST).pops()), (Tap::Move, 1));
}

#[test]
fn a_full_storage_is_told_of_and_stops_no_game() {
    let (mut town, link) = Town::inviting();
    town[GUEST].store.fault.set(Some(StoreFault::Full));
    town.join(GUEST, &link);
    town.play_until(12);
    assert_eq!(town.game(GUEST), town.game(HOST));
    assert_eq!(town[GUEST].frame().unsaved, Some((StoreFault::Full, true)));
}

#[test]
fn an_ended_table_leaves_each_device_its_game() {
    let (mut town, link) = Town::practising(DUEL);
    town.play(HOST, "1", "5-6");
    town.send(HOST, Sheet::Invite);
    for input in
        [invite::Input::Ask(Some(Parting::End)), invite::Input::Ask(None), invite::Input::Part]
    {
        town.send(HOST, input);
        assert!(has_a_table(&town, HOST));
    }
    town.send(HOST, invite::Input::Ask(Some(Parting::End)));
    town.send(HOST, invite::Input::Part);
    for device in [HOST, GUEST] {
        assert_eq!(
            (town.told(device), has_a_table(&town, device)),
            (Some(TableNotice::Ended), false)
        );
        assert_eq!((town.tap(device), town.game(device).turns().len()), (Tap::Pop, 1));
    }
    town.open(THIRD, &link);
    assert_eq!(problem_at_the_door(&town, THIRD), Some(Problem::Ended));
}

#[test]
fn a_game_that_is_finished_here_is_not_overwritten_by_its_table() {
    let (mut town, link) = Town::practising(DUEL);
    town.send(GUEST, Sheet::Invite);
    town.send(GUEST, invite::Input::Ask(Some(Parting::Leave)));
    town.send(GUEST, invite::Input::Part);
    assert_eq!(town[GUEST].view::<Remote>().gathering, None);
    town.play(GUEST, "2", "5-7");
    town.play(HOST, "1", "5-6");
    town.send(GUEST, Screen::Home);

    town[GUEST].visit(&link);
    town.wait(3);
    assert_eq!(town.game(GUEST), town.game(HOST));
    assert_eq!(town[GUEST].data().games.ids().len(), 2);
}

#[test]
fn relays_are_checked_and_named_in_invitations_unless_they_make_no_sense() {
    let mut town = Town::new();
    town.open(HOST, "#/settings");
    let set = |town: &mut Town, list: &str| {
        town.send(HOST, relays::Input::Set(list.into()));
        town.told(HOST)
    };
    assert_eq!(set(&mut town, "wss://a.example\nwss://b.example"), None);
    assert_eq!(set(&mut town, "a.example"), Some(TableNotice::BadRelay("a.example".into())));
    assert_eq!(
        set(&mut town, "ws://a.example"),
        Some(TableNotice::ForbiddenRelay("ws://a.example".into()))
    );
    assert_eq!(set(&mut town, &"wss://a.example,".repeat(7)), Some(TableNotice::TooManyRelays));
    assert_eq!(town[HOST].store.get("setting:relays").unwrap(), "wss://a.example,wss://b.example");

    for (offline, state) in
        [(vec![HOST], RelayState::Failing(Trouble::Unreachable)), (vec![], RelayState::Working)]
    {
        town.offline = offline;
        town.send(HOST, relays::Input::Check);
        let states: Vec<_> =
            town[HOST].view::<Relays>().checked.iter().map(|(_, state)| *state).collect();
        assert_eq!(states, [state; 2]);
    }
    town.send(HOST, Input::CloseSheet);
    assert!(town.relay.listeners.is_empty());
    town.send(HOST, tables::Input::Invite);
    let invitation = Invitation::find_in(&town.link()).unwrap().unwrap();
    assert_eq!(invitation.relays, town[HOST].data().settings.relays);
}
