/// The screens that are pushed over a root, bottom first. The root itself is not in it.
///
/// Link it with ``ChildStack``. Each entry is then a feature instance, which starts when it is pushed and ends, with its
/// effects, when it leaves. Changing an entry's state keeps the instance; every method that adds a screen makes a new one.
///
/// Two stacks are equal when their entries, ids included, are. In a test, make the expected change with the same method.
public struct RouteStack<Screen> {
  /// The screens with their ids.
  public internal(set) var entries: Rows<RouteEntry<Screen>> = Rows()

  private var counter: EntryCounter = EntryCounter()

  /// Makes a stack of `screens`, or an empty one. To change a stack that is in use, prefer ``set(_:keepingWhere:)``.
  public init(_ screens: [Screen] = []) {
    for screen in screens { push(screen) }
  }

  /// The screens, bottom first.
  public var screens: [Screen] { entries.map(\.screen) }

  /// The top screen, or `nil` at the root.
  public var top: Screen? { entries.last?.screen }

  /// Whether the root is showing.
  public var isEmpty: Bool { entries.isEmpty }

  /// The state of the entry that `id` names. Setting `nil`, or setting an entry that has gone, does nothing.
  public subscript(id id: RouteID) -> Screen? {
    get { contains(id) ? entries[id: id]?.screen : nil }
    set { if let newValue, contains(id) { entries[id: id]?.screen = newValue } }
  }

  /// Adds a screen on top, even if an equal one is there, and returns its id.
  @discardableResult
  public mutating func push(_ screen: Screen) -> RouteID {
    let entry: RouteEntry<Screen> = counter.makeEntry(screen, isTaken: entries.contains(id:))
    entries.append(entry)
    return entry.id
  }

  /// Removes the top screen, if there is one.
  public mutating func pop() {
    if !isEmpty { entries.removeLast() }
  }

  /// Removes the screens above the one that `id` names. If that has gone, it does nothing.
  public mutating func pop(to id: RouteID) {
    guard contains(id) else { return }
    while entries.last?.id != id { pop() }
  }

  /// Removes every screen.
  public mutating func popToRoot() {
    entries.removeAll()
  }

  /// Puts a new screen in the place of the top one, or pushes it at the root.
  public mutating func replaceTop(with screen: Screen) {
    pop()
    push(screen)
  }

  /// Makes the stack hold `screens`.
  ///
  /// From the bottom up, entries stay as they are, with their state and effects, for as long as `isSame`
  /// says that they are the wanted screen already. With it, opening a link twice changes nothing the second time.
  public mutating func set(
    _ screens: [Screen], keepingWhere isSame: (_ old: Screen, _ new: Screen) -> Bool = { _, _ in false }
  ) {
    let kept: Int = Array(zip(entries, screens)).prefix { isSame($0.screen, $1) }.count
    while entries.count > kept { pop() }
    for screen in screens.dropFirst(kept) { push(screen) }
  }

  /// Removes the entries that `ids` name, wherever they are. Those that have gone already are passed over.
  public mutating func remove(ids: [RouteID]) {
    for id in ids where contains(id) { entries.remove(id: id) }
  }

  func contains(_ id: RouteID) -> Bool {
    entries.withRow(id: id) { id.names($0.pointee.id) } ?? false
  }
}

extension RouteStack: Sendable where Screen: Sendable {}
extension RouteStack: Encodable where Screen: Encodable {}
extension RouteStack: Decodable where Screen: Decodable {}

extension RouteStack: Equatable where Screen: Equatable {
  /// Compares the entries, and not the counter.
  public static func == (left: RouteStack, right: RouteStack) -> Bool {
    left.entries == right.entries
  }
}

extension RouteStack: CustomReflectable {
  /// The entries, without the counter.
  public var customMirror: Mirror { Mirror(self, children: ["entries": entries], displayStyle: .struct) }
}
