//! A battle is warm after its first frame. It then allocates nothing in the simulation, the view or the sound.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use roguecraft::app::{App, Launch};
use roguecraft::base::Language;
use roguecraft::profile::MemoryStorage;
use roguecraft::sim::TICK;
use roguecraft::view::Viewport;

thread_local! {
    static ALLOCATIONS: Cell<u32> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_warm_battle_allocates_nothing() {
    let demos = [
        ("demo&level=2&ship=king&at=60", Viewport::plain(1920.0, 1080.0)),
        ("demo&level=4&at=370&build=fire,lightning,missile-pod,ricochet-disk", Viewport::plain(390.0, 844.0)),
        // Through the first boss, its reward and a gate into the next zone.
        ("demo&mode=expedition&at=200&build=lightning,fire", Viewport::plain(390.0, 844.0)),
    ];
    let languages = [Language::English, Language::Russian, Language::Chinese];
    for ((query, viewport), language) in
        demos.into_iter().zip(languages).chain([(demos[2], Language::English)])
    {
        let mut app = App::new(Launch::from_query(query), Box::<MemoryStorage>::default(), 0);
        app.set_system_language(Some(language));
        app.frame(TICK, viewport, &[]);
        let warm = ALLOCATIONS.get();
        assert!(warm > 0);
        let mut quads = 0;
        let mut sounds = 0;
        for _ in 0..if query.contains("expedition") { 180 * 60 } else { 40 * 60 } {
            app.frame(TICK, viewport, &[]);
            quads += app.picture().quads().len();
            sounds += app.mixer().take_orders().plays.len();
        }
        assert_eq!(ALLOCATIONS.get() - warm, 0, "{query}");
        assert!(quads > 0 && sounds > 0, "{query} drew {quads} quads and played {sounds} sounds");
    }
}
