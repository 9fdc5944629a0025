/// A place for one screen over its owner: a sheet, a cover or an alert.
///
/// Link it with ``ChildSlot``. How the screen is shown is up to the coordinator or view. For a sheet over a sheet, give
/// the first one's feature a slot of its own.
public struct RouteSlot<Screen> {
  /// What is presented, with its id.
  public internal(set) var entry: RouteEntry<Screen>?

  private var counter: EntryCounter = EntryCounter()

  /// Makes a slot that presents `screen`, or nothing.
  public init(_ screen: Screen? = nil) {
    if let screen { present(screen) }
  }

  /// The presented screen's state. Setting it edits that instance; setting `nil`, or an empty slot, does nothing.
  public var screen: Screen? {
    get { entry?.screen }
    set { if let newValue { entry?.screen = newValue } }
  }

  /// Whether nothing is presented.
  public var isEmpty: Bool { entry == nil }

  /// Presents a new screen, in the place of any that is there, and returns its id.
  @discardableResult
  public mutating func present(_ screen: Screen) -> RouteID {
    let new: RouteEntry<Screen> = counter.makeEntry(screen) { [old = entry?.id] id in id == old }
    entry = new
    return new.id
  }

  /// Empties the slot.
  public mutating func dismiss() {
    entry = nil
  }

  /// Empties the slot if it still holds the entry that `id` names, so that a late dismissal spares a successor.
  public mutating func remove(id: RouteID) {
    if contains(id) { dismiss() }
  }

  func contains(_ id: RouteID) -> Bool {
    entry.map { id.names($0.id) } ?? false
  }
}

extension RouteSlot: Sendable where Screen: Sendable {}
extension RouteSlot: Encodable where Screen: Encodable {}
extension RouteSlot: Decodable where Screen: Decodable {}

extension RouteSlot: Equatable where Screen: Equatable {
  /// Compares the entries, and not the counter.
  public static func == (left: RouteSlot, right: RouteSlot) -> Bool {
    left.entry == right.entry
  }
}

extension RouteSlot: CustomReflectable {
  /// The entry, without the counter.
  public var customMirror: Mirror { Mirror(self, children: ["entry": entry as Any], displayStyle: .struct) }
}
