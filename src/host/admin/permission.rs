//! Discord decides who is offered `/nim-admin`, as a server may override that. Only the extra
//! permission for what touches the whole server is checked here.

use super::outcome::AdminRefusal;
use crate::domain::Scope;
use crate::host::context::{Actor, Context};
use crate::host::refusal::Refusal;

pub(super) fn for_scope(cx: &Context<'_>, actor: &Actor, scope: Scope) -> Result<(), Refusal> {
    cx.require_server()?;
    if scope == Scope::Server && !actor.manages_server {
        return Err(AdminRefusal::NeedsManageServer.into());
    }
    Ok(())
}
