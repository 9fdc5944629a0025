/// The fields of one instance that someone has read, for Observation.
final class TrackedFields {
  private final class Entry {
    let path: AnyKeyPath
    let selection: Selection
    let beacon: Beacon = Beacon()

    /// Read since it last fired. Observation tells a reader only once, so otherwise nobody is listening.
    var hasReaders: Bool = true

    init(path: AnyKeyPath, selection: Selection) {
      self.path = path
      self.selection = selection
    }
  }

  /// How many entries are tried by the key-path object's identity before hashing, which is slower.
  private static let quickSearchLimit: Int = 16

  private var entries: [Entry] = []
  private var entriesByPath: [AnyKeyPath: Entry] = [:]

  /// Reads a field, and enrols whoever is tracking reads.
  func read<State, Value>(_ path: KeyPath<State, Value>, at node: Node) -> Value {
    let entry: Entry = find(path) ?? add(path, at: node)
    entry.hasReaders = true
    entry.beacon.track()
    // An entry is empty if the state was out of reach when it was made.
    guard entry.selection.value.isFull else { return node.state(as: State.self)[keyPath: path] }
    return entry.selection.value.address.as(Value.self).pointee
  }

  func refresh(from state: UnsafeRawPointer, at node: Node) {
    for entry in entries where entry.selection.refresh(from: state) {
      announce(entry, at: node)
    }
  }

  /// Tells the readers of a field to read again, though it has not changed.
  func redraw(_ path: AnyKeyPath, at node: Node) {
    if let entry = find(path) { announce(entry, at: node) }
  }

  /// Takes out the fields that nobody has read again, and returns them with their old values.
  func dropUnread() -> [AnyObject] {
    let unread: [Entry] = entries.filter { !$0.hasReaders }
    guard !unread.isEmpty else { return [] }
    for entry in unread { entriesByPath[entry.path] = nil }
    entries.removeAll { !$0.hasReaders }
    return unread
  }

  private func announce(_ entry: Entry, at node: Node) {
    guard entry.hasReaders else { return }
    entry.hasReaders = false
    node.engine.dueBeacons.append(entry.beacon)
    node.setNeedsTidying()
  }

  private func find(_ path: AnyKeyPath) -> Entry? {
    for entry in entries.prefix(Self.quickSearchLimit) where entry.path === path { return entry }
    return entriesByPath[path]
  }

  private func add<State, Value>(_ path: KeyPath<State, Value>, at node: Node) -> Entry {
    let entry: Entry = Entry(path: path, selection: Selection(path))
    node.read { _ = entry.selection.refresh(from: $0) }
    entries.append(entry)
    entriesByPath[path] = entry
    node.countWatchers(1)
    return entry
  }
}
