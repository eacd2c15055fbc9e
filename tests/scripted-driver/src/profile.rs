//! The three platforms, and what each advertises.

use crate::entry::Gate;
use ferrocl_driver_kit::device::version;

/// Every extension, with its revision.
const EXTENSIONS: &str = include_str!("extensions.txt");

pub struct Profile {
    pub name: &'static str,
    pub devices: usize,
    pub version: (u32, u32),
    pub optional_features: bool,
    /// Names and revisions.
    pub extensions: Vec<(String, u32)>,
}

pub fn known_extensions() -> Vec<(String, u32)> {
    let parse = |line: &str| {
        let (name, revision) = line.split_once(' ')?;
        let parts: Vec<u32> = revision
            .split('.')
            .filter_map(|part| part.parse().ok())
            .collect();
        let [major, minor, patch] = parts[..] else {
            return None;
        };
        Some((name.to_string(), version(major, minor, patch)))
    };
    EXTENSIONS
        .lines()
        .map(|line| parse(line).expect("a name and a revision"))
        .collect()
}

/// In the order of `ScriptedDriver.Platform`.
pub fn standard() -> [Profile; 3] {
    // ICD loaders pass over a platform without this one.
    let only_icd = || vec![("cl_khr_icd".to_string(), version(1, 0, 0))];
    [
        Profile {
            name: "Scripted full",
            devices: 2,
            version: (3, 1),
            optional_features: true,
            extensions: known_extensions(),
        },
        Profile {
            name: "Scripted legacy",
            devices: 1,
            version: (1, 1),
            optional_features: true,
            extensions: only_icd(),
        },
        Profile {
            name: "Scripted minimal",
            devices: 1,
            version: (3, 0),
            optional_features: false,
            extensions: only_icd(),
        },
    ]
}

impl Profile {
    fn revision(&self, extension: &str) -> Option<u32> {
        self.extensions
            .iter()
            .find(|(name, _)| name == extension)
            .map(|(_, revision)| *revision)
    }

    pub fn offers(&self, gate: Gate) -> bool {
        match gate {
            Gate::Core(major, minor) => self.version >= (major, minor),
            Gate::Optional(major, minor) => {
                self.optional_features && self.version >= (major, minor)
            }
            Gate::Extension(name) => self.revision(name).is_some(),
            Gate::Revision(name, [major, minor, patch]) => {
                self.revision(name) >= Some(version(major, minor, patch))
            }
        }
    }
}
