//! Gives a new file the owner, extended attributes and permissions of the old one.

use std::fs::{File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

use xattr::FileExt;

use crate::report::context;

/// Returns warnings about what could not be kept.
///
/// The order matters. Writing and changing the owner both clear set-user-ID bits and capabilities,
/// so the text comes first, then the owner. The mode comes last, so that it never lets in a group
/// or an access list that is about to be replaced.
pub(super) fn copy_attributes(
    old: &File,
    wanted: &Metadata,
    new: &File,
) -> io::Result<Vec<String>> {
    const SET_USER_ID: u32 = 0o4000;
    const SET_GROUP_ID: u32 = 0o2000;

    let fresh = new.metadata()?;
    let (user, group) = (wanted.uid(), wanted.gid());
    let mut mode = wanted.mode();
    let mut warnings = Vec::new();
    if group != fresh.gid() && fchown(new, None, Some(group)).is_err() {
        // Handing a group's own rights to another group would shut some out and let others in.
        if super::access::group_matters(old, mode)? {
            return Err(io::Error::other(format!(
                "despace cannot keep its group ({group}), since you are not a member"
            )));
        }
        mode &= !SET_GROUP_ID;
        warnings.push(format!("the file has a new group, since you are not in group {group}"));
    }
    if user != fresh.uid() && fchown(new, Some(user), None).is_err() {
        mode &= !SET_USER_ID;
        warnings.push(format!("the file belonged to user {user}, and is now yours"));
    }
    copy_extended(old, new)
        .map_err(context("despace cannot keep the file's extended attributes"))?;
    // File systems with no modes of their own refuse the call, and have nothing to change.
    if let Err(error) = new.set_permissions(Permissions::from_mode(mode))
        && new.metadata()?.mode() != mode
    {
        return Err(context("despace cannot keep the file's permissions")(error));
    }
    if wanted.nlink() > 1 {
        warnings.push("the file has another name (a hard link), which keeps the old text".into());
    }
    Ok(warnings)
}

/// On Linux these include the access control list.
fn copy_extended(old: &File, new: &File) -> io::Result<()> {
    let names = match old.list_xattr() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => return Ok(()),
        names => names?,
    };
    // The new file may have inherited an access list from its directory.
    for name in names.chain(new.list_xattr()?) {
        if belongs_to_the_system(name.as_encoded_bytes()) {
            continue;
        }
        match (old.get_xattr(&name)?, new.get_xattr(&name)?) {
            (wanted, found) if wanted == found => {}
            (Some(value), _) => new.set_xattr(&name, &value)?,
            (None, _) => new.remove_xattr(&name)?,
        }
    }
    Ok(())
}

/// The system writes these itself and lets no user set them. macOS notes which program made or
/// may open a file; Linux keeps checksums, which would be wrong for the new text.
fn belongs_to_the_system(name: &[u8]) -> bool {
    name.starts_with(b"com.apple.system.")
        || matches!(name, b"com.apple.provenance" | b"com.apple.macl" | b"com.apple.rootless")
        || matches!(name, b"security.ima" | b"security.evm")
}

/// Only macOS has these, so elsewhere no test on a real file can.
#[test]
fn on_macos_the_systems_attributes_are_skipped_and_the_users_are_not() {
    assert!(belongs_to_the_system(b"com.apple.provenance"));
    assert!(belongs_to_the_system(b"com.apple.system.Security"));
    assert!(!belongs_to_the_system(b"com.apple.quarantine"));
    assert!(!belongs_to_the_system(b"com.apple.metadata:_kMDItemUserTags"));
}
