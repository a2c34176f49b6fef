//! Why no certificate came, and the cure.

use std::iter::successors;

use instant_acme::Error;

use crate::options::Domain;

/// Whether the authority has answered with this one of RFC 8555's errors.
pub fn is_problem(error: &Error, kind: &str) -> bool {
    kind_of(error) == Some(kind)
}

pub fn is_rate_limit(error: &Error) -> bool {
    is_problem(error, "rateLimited")
}

pub fn explain(Domain { name, directory }: &Domain, error: &Error) -> String {
    let cause = cause(error).replace(char::is_control, " ");
    // Pebble has no kind of its own for these two.
    let kind = match kind_of(error) {
        Some(_) if cause.starts_with("Could not resolve") => Some("dns"),
        Some(_) if cause.starts_with("Failed to connect") => Some("connection"),
        kind => kind,
    };
    let advice = match kind {
        Some("dns") => format!(
            "{name} is not in the DNS. Add an A record that gives this server's public address, and restart Parlor."
        ),
        Some("connection") => format!(
            "Port 443 of {name} cannot be reached from the internet. Open it in the firewall, check that \
             the name's A and AAAA records give this server's address, and restart Parlor."
        ),
        Some("unauthorized" | "tls" | "incorrectResponse") => format!(
            "{name} leads to some other server. Point its A and AAAA records at this one, with no proxy \
             between, and restart Parlor."
        ),
        Some("rateLimited") => format!(
            "The authority has had too many requests for {name}. Leave Parlor running, and it will ask \
             again when that is allowed."
        ),
        Some("caa") => format!(
            "A CAA record of {name} forbids this authority. Add the authority to it, and restart Parlor."
        ),
        Some("rejectedIdentifier") => {
            format!(
                "The authority gives no certificate for {name}. Use a public name that you own."
            )
        }
        Some(_) => format!("The authority has refused a certificate for {name}."),
        None => format!(
            "The authority at {directory} gave no answer that could be used. Check that address, and this \
             server's connection."
        ),
    };
    format!("{advice} ({cause})")
}

fn kind_of(error: &Error) -> Option<&str> {
    let Error::Api(problem) = error else { return None };
    problem.r#type.as_deref()?.strip_prefix("urn:ietf:params:acme:error:")
}

fn cause(error: &Error) -> String {
    match error {
        Error::Api(problem) => problem.detail.clone().unwrap_or_else(|| problem.to_string()),
        _ => successors(Some(error as &dyn std::error::Error), |error| error.source())
            .last()
            .map(ToString::to_string)
            .unwrap_or_default(),
    }
}
