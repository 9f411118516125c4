use super::record::{RecordId, Stored};
use super::{Edit, Lane, Mode, Move, Offline, Sheet};
use super::{
    checking, collection, diagnosis, hints, making, pictures, racing, sharing, walkthrough,
    watching,
};
use crate::grid::Cell;
use crate::job::{JobId, Response};

/// Anything that can happen to the page.
pub enum Action {
    /// The person pressed something.
    Command(Command),
    /// The page has loaded. `resume` is the record that this tab had open before a reload.
    Started { resume: Option<RecordId>, stored: Vec<Stored> },
    /// What storage holds now.
    Listed(Vec<Stored>),
    /// Whether the last save succeeded.
    Saved(bool),
    /// The address has this, percent-decoded, after its `#`.
    Fragment(String),
    /// The person pasted or dropped text.
    Pasted(String),
    /// The person opened, dropped or pasted a file of this many bytes.
    FileChosen { size: u64, is_picture: bool },
    /// The next bytes of that file, unless it can no longer be read.
    Slice(Option<Vec<u8>>),
    /// A worker has answered.
    Replied { id: JobId, response: Response, now_ms: u64 },
    /// A worker has died, or could not be started.
    Crashed(Lane),
    /// Whether the system asks for reduced motion.
    PrefersCalm(bool),
    /// The service worker has got further.
    Offline(Offline),
    /// An effect succeeded in a way that is worth a word.
    Done(&'static str),
    /// An effect failed, for this reason.
    Failed(String),
}

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Select(Cell),
    /// A whole click or tap on a cell.
    Tap(Cell),
    Move(Move),
    Edit(Edit),
    SetMode(Mode),
    Undo,
    Redo,
    Clear,
    Solve,
    /// The Enter key on the grid.
    Confirm,
    HideSolution,

    Paste,
    ChooseFile {
        camera: bool,
    },
    OpenExample(usize),
    OpenRecent(usize),

    Diagnosis(diagnosis::Command),
    Check(checking::Command),
    Hint(hints::Command),
    Tour(walkthrough::Command),
    Watch(watching::Command),
    Race(racing::Command),
    Collection(collection::Command),
    Make(making::Command),
    Picture(pictures::Command),
    Share(sharing::Command),

    ShowSheet(Sheet),
    CloseSheet,
    ClosePanel,
    /// Closes the alert, or gives up an input, or closes the panel: whichever there is first.
    Dismiss,
    DismissSaveWarning,
    AcceptUpdate,
    PutOffUpdate,
    DownloadApp,
}
