use std::ops::Range;

use super::record::RecordId;
use super::{Command, Lane};
use crate::job::{JobId, Request, picture};

/// Something that only the browser can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Put the keyboard focus on the selected cell.
    FocusGrid,
    /// Send this command after so many milliseconds, in place of any that is waiting.
    Later(u32, Command),

    /// Give a request to the lane's worker, and answer with `Action::Replied` or `Action::Crashed`.
    Run {
        lane: Lane,
        id: JobId,
        request: Request,
    },
    /// The same for `Lane::Picture`, whose worker is another program.
    ReadPicture {
        id: JobId,
        request: picture::Request,
    },
    /// The lane's worker has nothing to remember, and may go to any lane.
    Release(Lane),
    /// End the lane's worker at once.
    Terminate(Lane),

    /// Store the history under this id, and answer with `Action::Saved`.
    Save(RecordId),
    /// Remember that this tab shows this record, for a reload.
    Hold(RecordId),
    /// Delete a stored record.
    Forget(RecordId),
    /// Answer with `Action::Listed`.
    ListStored,

    /// Answer with `Action::Pasted`.
    ReadClipboard,
    /// Show the system's file picker, or its camera.
    ChooseFile {
        camera: bool,
    },
    /// Answer with these bytes of the chosen file, in `Action::Slice`.
    ReadSlice(Range<u64>),
    /// Drop any slice that is still on its way.
    StopReading,

    Copy(String),
    /// Share or copy the page's address with this fragment.
    ShareLink(String),
    Download {
        name: String,
        text: String,
    },
    /// A large download comes in parts, and is saved only when it is whole, under this name.
    BeginDownload,
    AddToDownload(Vec<u8>),
    FinishDownload(String),
    /// Download the one-file app.
    DownloadApp,
    /// Print these pages of HTML.
    Print(String),

    /// Take the fragment out of the address, so that a reload keeps later edits.
    ClearFragment,
    /// Reload into the waiting version, at this fragment.
    Update(Option<String>),
}
