import RunnelNavigation

/// The edit sheet. It works on a copy of the item, so cancelling has nothing to put back.
struct Editor: Reducer {
  struct State: Equatable {
    var draft: Item
  }
  enum Action {
    case edited(Item)
    case save, cancel
  }
  enum Signal {
    case saved(Item)
    case refused(String)
  }

  static var draft: Field<Self, Item> { Field(\.draft, action: Action.edited) }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .edited(let draft):
      state.draft = draft
      return .none
    case .save:
      guard !state.draft.title.trimmed.isEmpty, !state.draft.project.trimmed.isEmpty else {
        return .signal(.refused("An item needs a title and a project."))
      }
      return .merge(.signal(.saved(state.draft)), .close)
    case .cancel:
      return .close
    }
  }
}
