/// Objects in the order in which they came. Any of them leaves in constant time, by the ticket that it was given.
///
/// The entries are linked by position and not by reference, so that freeing a long roster does not recurse.
package struct Roster<Element: AnyObject>: Sequence {
  package typealias Ticket = Int

  /// The vacant entries are linked too, from `vacant`.
  private var entries: ContiguousArray<RosterEntry> = []
  private var first: Ticket = RosterEntry.none
  private var last: Ticket = RosterEntry.none
  private var vacant: Ticket = RosterEntry.none

  package init() {}

  package var isEmpty: Bool { first == RosterEntry.none }

  package mutating func append(_ element: Element) -> Ticket {
    let entry: RosterEntry = RosterEntry(element: element, previous: last, next: RosterEntry.none)
    var ticket: Ticket = vacant
    if ticket == RosterEntry.none {
      ticket = entries.count
      entries.append(entry)
    } else {
      vacant = entries[ticket].next
      entries[ticket] = entry
    }
    if isEmpty { first = ticket } else { entries[last].next = ticket }
    last = ticket
    return ticket
  }

  /// Each ticket must be given back only once.
  package mutating func remove(_ ticket: Ticket) {
    let (previous, next): (Ticket, Ticket) = (entries[ticket].previous, entries[ticket].next)
    if previous == RosterEntry.none { first = next } else { entries[previous].next = next }
    if next == RosterEntry.none { last = previous } else { entries[next].previous = previous }
    entries[ticket] = RosterEntry(element: nil, previous: RosterEntry.none, next: vacant)
    vacant = ticket
    // The room that a burst took is given back.
    if isEmpty, entries.count > 16 { self = Roster() }
  }

  package struct Iterator: IteratorProtocol {
    fileprivate let roster: Roster
    fileprivate var ticket: Ticket

    package mutating func next() -> Element? {
      guard ticket != RosterEntry.none else { return nil }
      defer { ticket = roster.entries[ticket].next }
      // Sound because only `append` stores an element.
      return roster.entries[ticket].element.map { unsafeDowncast($0, to: Element.self) }
    }
  }

  /// Goes through the elements that are there now, whatever comes or leaves meanwhile.
  package func makeIterator() -> Iterator {
    Iterator(roster: self, ticket: first)
  }
}

/// Not generic, so that other modules need not look its type up at each use.
private struct RosterEntry {
  static var none: Int { -1 }

  var element: AnyObject?
  var previous: Int
  var next: Int
}
