//! Decides whether a file can pass to another group without anyone's rights changing.

use std::fs::File;
use std::io::{self, ErrorKind};

use xattr::FileExt;

/// Linux stores an access control list as a version of 4 bytes, then entries of 8: a tag of 2
/// bytes, the rights in 2, and an ID in 4.
const ACL: &str = "system.posix_acl_access";
const OWNING_GROUP_TAG: u8 = 0x04;
const NAMED_GROUP_TAG: u8 = 0x08;

/// Members of the old group would get everyone's rights, and members of the new one the group's.
/// That changes nothing only if the two are the same.
pub(super) fn group_matters(file: &File, mode: u32) -> io::Result<bool> {
    let (group_bits, others) = ((mode >> 3) as u8 & 0o7, mode as u8 & 0o7);
    let acl = match file.get_xattr(ACL) {
        Err(error) if error.kind() == ErrorKind::Unsupported => None,
        acl => acl?,
    };
    let Some(acl) = acl else { return Ok(group_bits != others) };

    // With a list, the mode's group bits are only a mask over the rights in its entries.
    let (entries, _) = acl.get(4..).unwrap_or_default().as_chunks::<8>();
    for &[tag, _, rights, ..] in entries {
        let rights = rights & group_bits;
        if tag == OWNING_GROUP_TAG && rights != others {
            return Ok(true);
        }
        // The rights of a user's groups add up, so the new group could let in one who is barred.
        if tag == NAMED_GROUP_TAG && rights & others != others {
            return Ok(true);
        }
    }
    Ok(false)
}
