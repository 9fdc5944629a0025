import RunnelNavigation

/// Where a link can lead.
enum Destination: Equatable {
  case item(Item.ID)
  case project(String)

  static let links: DeepLinks<Destination> = DeepLinks(
    scheme: "todo",
    patterns: [
      LinkPattern("item/{id}", to: Destination.item) { if case .item(let id) = $0 { id } else { nil } },
      LinkPattern("project/{name}", to: Destination.project) {
        if case .project(let name) = $0 { name } else { nil }
      },
    ])
}
