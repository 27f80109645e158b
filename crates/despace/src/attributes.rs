//! Gives a new file the owner, extended attributes and permissions of the old one.

use std::fs::File;
use std::io;

use crate::report::context;

/// Returns warnings about what could not be kept.
///
/// The order matters. Writing and changing the owner both clear set-user-ID bits and capabilities,
/// so the text comes first, then the owner. The mode comes last, so that it never lets in a group
/// or an access list that is about to be replaced.
#[cfg(unix)]
pub(crate) fn copy(old: &File, new: &File) -> io::Result<Vec<String>> {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    const SET_USER_ID: u32 = 0o4000;
    const SET_GROUP_ID: u32 = 0o2000;

    let (wanted, fresh) = (old.metadata()?, new.metadata()?);
    let (user, group) = (wanted.uid(), wanted.gid());
    let mut mode = wanted.mode();
    let mut warnings = Vec::new();
    if group != fresh.gid() && fchown(new, None, Some(group)).is_err() {
        // Handing a group's own rights to another group would shut some out and let others in.
        if (mode >> 3) & 0o7 != mode & 0o7 {
            return Err(io::Error::other(format!("cannot keep its group ({group})")));
        }
        mode &= !SET_GROUP_ID;
        warnings.push(format!("could not keep its group ({group})"));
    }
    if user != fresh.uid() && fchown(new, Some(user), None).is_err() {
        mode &= !SET_USER_ID;
        warnings.push(format!("could not keep its owner ({user}); it is now yours"));
    }
    copy_extended(old, new).map_err(context("cannot keep its extended attributes"))?;
    // File systems with no modes of their own refuse the call, and have nothing to change.
    if new.metadata()?.mode() != mode {
        new.set_permissions(Permissions::from_mode(mode))
            .map_err(context("cannot keep its mode"))?;
    }
    if wanted.nlink() > 1 {
        warnings.push("has another hard link, which keeps the old text".into());
    }
    Ok(warnings)
}

/// On Linux these include the access control list.
#[cfg(unix)]
fn copy_extended(old: &File, new: &File) -> io::Result<()> {
    use xattr::FileExt;

    let names = match old.list_xattr() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => return Ok(()),
        names => names?,
    };
    // The new file may have inherited an access list from its directory.
    for name in names.chain(new.list_xattr()?) {
        match (old.get_xattr(&name)?, new.get_xattr(&name)?) {
            (wanted, found) if wanted == found => {}
            (Some(value), _) => new.set_xattr(&name, &value)?,
            (None, _) => new.remove_xattr(&name)?,
        }
    }
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn copy(old: &File, new: &File) -> io::Result<Vec<String>> {
    new.set_permissions(old.metadata()?.permissions()).map_err(context("cannot keep its mode"))?;
    Ok(Vec::new())
}
