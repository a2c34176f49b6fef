//! People in one room share one phone's microphone and speaker, since two would howl.

use std::iter::successors;

use parlor_store::SeatKey;

/// Each person in the call, and whom they have said that they are beside.
pub type Callers = [(SeatKey, Option<SeatKey>)];

/// Whose phone carries this person's sound, unless it is their own. Every room has exactly one such
/// phone, even if two people name each other or the one who was named has gone.
pub fn shared_phone(callers: &Callers, person: SeatKey) -> Option<SeatKey> {
    let room = room_of(callers, person);
    let in_room = callers.iter().map(|&(key, _)| key).filter(|&key| room_of(callers, key) == room);
    in_room.min_by_key(|&key| key != room).filter(|&key| key != person)
}

/// Where following "beside" ends, or the lowest key of the circle that it ends in.
fn room_of(callers: &Callers, person: SeatKey) -> SeatKey {
    let beside = |person: &SeatKey| callers.iter().find(|(key, _)| key == person)?.1;
    let path: Vec<_> = successors(Some(person), beside).take(2 * callers.len()).collect();
    let end = &path[callers.len().min(path.len() - 1)..];
    end.iter().copied().min().unwrap_or(person)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_names_whom_each_room_has_one_phone() {
        let choices = [None, Some(0), Some(1), Some(2), Some(9)].map(|key| key.map(SeatKey));
        for number in 0..125 {
            let callers =
                [0, 1, 2].map(|key| (SeatKey(key), choices[number / 5usize.pow(key) % 5]));
            let phone = |person| shared_phone(&callers, person).unwrap_or(person);
            for (person, beside) in callers {
                assert_eq!(phone(phone(person)), phone(person));
                for (other, others_beside) in callers {
                    if beside == Some(other) || beside.is_some() && beside == others_beside {
                        assert_eq!(phone(person), phone(other), "{callers:?}");
                    }
                }
                assert!(beside.is_some() || phone(person) == person, "{callers:?}");
            }
        }
    }
}
