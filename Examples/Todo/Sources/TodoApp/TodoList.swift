import Foundation
import Runnel

struct Item: Identifiable, Codable, Equatable {
  let id: Int
  var title: String
  var project: String = TodoList.inbox
  var isDone: Bool = false
}

/// The user's data: what is stored, and what undo covers.
struct TodoList: Codable, Equatable {
  static let inbox: String = "Inbox"

  var items: Rows<Item> = []
  /// Deleting does not lower it, so a link to a deleted item does not open another.
  var lastID: Int = 0

  /// A project exists for as long as an item is in it.
  var projects: [String] { Set(items.map(\.project)).sorted() }

  /// The existing project with this name in any case, or else the name as it is.
  func project(named name: String) -> String {
    (projects + [Self.inbox]).first { $0.lowercased() == name.lowercased() } ?? name
  }

  mutating func add(_ title: String, to project: String) {
    lastID = items.map(\.id).reduce(lastID, max) + 1  // `append` would replace a row with the same id.
    items.append(Item(id: lastID, title: title, project: project))
  }
}

extension String {
  var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
}
