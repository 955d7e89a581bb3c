//! Runs the client in the browser: carries out its effects, and turns what happens into inputs.

mod gate;
mod language;
mod scroll;
mod taps;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use leptos::prelude::{
    ReadSignal, ReadUntracked, UnsyncCallback, Write, WriteSignal, provide_context, set_interval,
    set_timeout, signal_local,
};
use leptos::reactive::owner::LocalStorage;
use pyk_client::features::install;
use pyk_client::{App, Effect, Input, Reply, Ticket};
use wasm_bindgen_futures::spawn_local;

use self::gate::Gate;
use self::language::Translator;
use self::scroll::ScrollMemory;
use crate::browser::audio::Speaker;
use crate::browser::installation::Installer;
use crate::browser::live::Courier;
use crate::browser::lock::GameLock;
use crate::browser::wake_lock::ScreenKeeper;
use crate::browser::worker::Thinker;
use crate::browser::{self, files, history, page, persistence, site, storage, vibration};
use crate::state::{AppHandle, Words};

/// How often the app looks whether it is another day.
const TICK: Duration = Duration::from_secs(60);

pub struct Runtime {
    app: ReadSignal<App, LocalStorage>,
    /// Unlike an `RwSignal`, it forgets at each write the readers that have gone.
    set_app: WriteSignal<App, LocalStorage>,
    gate: Gate,
    translator: Rc<Translator>,
    thinker: Rc<Thinker>,
    courier: Rc<Courier>,
    installer: Rc<Installer>,
    speaker: Rc<Speaker>,
    screen_keeper: Rc<ScreenKeeper>,
    lock: Cell<Option<GameLock>>,
    scroll: ScrollMemory,
    /// The effects that wait until there is a page to have them on.
    early: RefCell<Option<Vec<Effect>>>,
}

impl Runtime {
    /// Fails, with the cause, if no language can be had.
    pub async fn load() -> Result<Rc<Self>, String> {
        let store = browser::open_store();
        let gate = Gate::new(store.clone());
        let app = App::new(browser::load_data(store));
        let translator =
            Translator::load(app.data().language(), &app.data().device.languages).await?;
        let (app, set_app) = signal_local(app);
        Ok(Rc::new_cyclic(|runtime| Self {
            app,
            set_app,
            gate,
            translator,
            thinker: Thinker::new(sender(runtime.clone())),
            courier: Courier::new(sender(runtime.clone())),
            installer: Installer::new(sender(runtime.clone())),
            speaker: Speaker::new(),
            screen_keeper: ScreenKeeper::new(),
            lock: Cell::default(),
            scroll: ScrollMemory::new(),
            early: RefCell::new(Some(Vec::new())),
        }))
    }

    /// Opens what the address names, and follows the browser from then on.
    pub async fn open(self: &Rc<Self>) {
        self.listen();
        let address = history::address();
        if matches!(&address, Input::Address { fragment, .. } if fragment.is_empty()) {
            // The first screen stores nothing, so it need not wait for the store.
            self.deliver(address);
        } else {
            self.send(address);
            self.gate.opened().await;
        }
        self.translator.report_stand_in(self.sender());
    }

    /// Gives the components their contexts, just before they are drawn.
    pub fn start(self: &Rc<Self>) {
        self.early.take().into_iter().flatten().for_each(|effect| self.carry_out(effect));
        let runtime = self.clone();
        let send = UnsyncCallback::new(move |input: Input| runtime.send(input));
        provide_context(AppHandle::new(self.app, send));
        provide_context(Words(self.translator.text().into()));

        // The first screen needs none of these.
        let runtime = self.clone();
        when_drawn(move || {
            runtime.let_through();
            runtime.installer.start();
            runtime.thinker.start();
            runtime.report_persistence(persistence::is_granted());
        });
    }

    fn listen(self: &Rc<Self>) {
        let (moved, stored) = (self.clone(), self.clone());
        history::on_change(move || moved.send(history::address()));
        let (cleared, opened, installed) = (self.clone(), self.clone(), self.clone());
        storage::on_change(
            move |key| stored.send(Input::Stored(key)),
            move || cleared.let_through(),
        );
        let send = self.sender();
        storage::on_held(move |change| send(Input::Held(change)));
        self.gate.on_open(move || opened.let_through());
        persistence::on_installed(move || installed.send(install::Input::Installed));
        page::on_presence(self.sender());
        let runtime = self.clone();
        // Nothing that is drawn depends on a press.
        taps::filter(move |x, y| runtime.set_app.write_untracked().press(x, y));
        let send = self.sender();
        let tick = move || send(Input::Tick);
        page::on_visible(tick.clone());
        set_interval(tick, TICK);
    }

    fn send(self: &Rc<Self>, input: impl Into<Input>) {
        self.gate.hold(input.into());
        self.let_through();
    }

    fn let_through(self: &Rc<Self>) {
        while let Some(input) = self.gate.next() {
            self.deliver(input);
        }
    }

    fn deliver(self: &Rc<Self>, input: Input) {
        let effects = self.set_app.write().update(input);
        if let Some(early) = self.early.borrow_mut().as_mut() {
            return early.extend(effects);
        }
        let language = self.app.read_untracked().data().language();
        self.translator.follow(language, self.sender());
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn sender<I: Into<Input>>(self: &Rc<Self>) -> impl Fn(I) + Clone + use<I> {
        sender(Rc::downgrade(self))
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Wake { ticket, millis } => {
                let send = self.sender();
                set_timeout(
                    move || send(Input::Reply(ticket, Reply::Woke)),
                    Duration::from_millis(millis.into()),
                );
            }
            Effect::Think { ticket, question } => self.thinker.ask(ticket, question),
            Effect::Fetch { ticket, asset } => {
                self.report(ticket, async move { site::asset(asset).await.ok() }, Reply::Fetched);
            }
            Effect::Share { ticket, text, link } => {
                self.report(ticket, files::share(text.as_deref(), &link), Reply::Done);
            }
            Effect::SharePicture { ticket, name, link } => {
                self.report(ticket, files::share_picture(name, link), Reply::Picture);
            }
            Effect::Copy { ticket, text } => self.report(ticket, files::copy(&text), Reply::Done),
            Effect::Download { name, text } => files::export(&name, &text),
            Effect::Claim(game, claim) => {
                let send = self.sender();
                let listener = move |lock| send(Input::Lock(game, lock));
                self.lock.set(Some(GameLock::claim(game, claim, listener)));
            }
            Effect::Release => self.lock.set(None),
            Effect::Live(request) => self.courier.send(&request),
            Effect::History(change) => history::change(change),
            Effect::Arrive { is_return } => {
                let screen = self.app.read_untracked().frame().route.screen;
                when_drawn(self.scroll.arrive(screen, is_return));
            }
            Effect::Focus(focus) => when_drawn(page::prepare_focus(focus)),
            Effect::Announce(announcement) => {
                page::announce(
                    &self.translator.text().read_untracked().announcement(&announcement),
                );
            }
            Effect::WakeAudio => self.speaker.wake(),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Vibrate(sound) => vibration::vibrate(sound),
            Effect::StayAwake(is_wanted) => self.screen_keeper.stay_awake(is_wanted),
            Effect::AskToPersist => self.report_persistence(persistence::ask()),
            Effect::Install => self.installer.install(),
            Effect::Update => self.installer.update(),
        }
    }

    fn report_persistence(self: &Rc<Self>, answer: impl Future<Output = bool> + 'static) {
        let send = self.sender();
        spawn_local(async move { send(install::Input::Persisted(answer.await)) });
    }

    fn report<T: 'static>(
        self: &Rc<Self>,
        ticket: Ticket,
        attempt: impl Future<Output = T> + 'static,
        reply: fn(T) -> Reply,
    ) {
        let send = self.sender();
        spawn_local(async move { send(Input::Reply(ticket, reply(attempt.await))) });
    }
}

fn sender<I: Into<Input>>(runtime: Weak<Runtime>) -> impl Fn(I) + Clone {
    move |input| {
        if let Some(runtime) = runtime.upgrade() {
            runtime.send(input);
        }
    }
}

/// Leptos draws in microtasks, which all run before the next timer. Hidden tabs get no frames.
fn when_drawn(task: impl FnOnce() + 'static) {
    set_timeout(task, Duration::ZERO);
}
