// Getting into the engine, from its own actor or from anywhere, and draining its queue.
extension Engine {
  /// Runs `body` with sends queued, then drains the queue. Within another turn, it only runs `body`.
  package func turn(_ body: () -> Void) {
    if isBusy { return body() }
    beginTurn()
    body()
    endTurn()
  }

  /// Runs `body` once the turn under way has ended, when a send is reduced at once again.
  package func whenIdle(_ body: @escaping () -> Void) {
    if isBusy { afterTurn.append(body) } else { body() }
  }

  /// Deals with any mail, so that a read sees what was posted before it.
  package func catchUp() {
    if mailbox.hasMail { turn {} }
  }

  /// Runs `letter` on the store's actor, in order, before any later step. Safe on any thread.
  package func post(_ letter: @escaping @Sendable () -> Void) {
    guard mailbox.post(letter) else { return }
    scheduler.start(effect: nil) { [self] in
      await isolation.run {
        mailbox.readerDidArrive()
        catchUp()
      }
    }
  }

  /// Runs `body` on the store's actor, after any mail.
  package func perform<Result: Sendable>(_ body: @Sendable () -> Result) async -> Result {
    await isolation.run {
      catchUp()
      return body()
    }
  }

  func beginTurn() {
    isBusy = true
    if mailbox.hasMail { readMail() }
    if !untidy.isEmpty { tidy() }
  }

  func endTurn() {
    drain()
    isBusy = false
    if !afterTurn.isEmpty { for body in afterTurn.takeAll() { body() } }
  }

  func enqueue(_ request: Request) {
    var request: Request = request
    if case .chore = request.kind { request.depth = chain.depth } else { request.depth = chain.nextDepth() }
    request.work?.hold()
    request.node?.pins += 1
    queue.append(request)
  }

  private func readMail() {
    for letter in mailbox.takeAll() {
      letter()
      drain()
    }
  }

  private func tidy() {
    while let node = untidy.popLast() { node.tidy() }
    // A closure or an old value that was let go may have sent something from a `deinit`.
    drain()
  }

  @inline(__always)
  private func drain() {
    wrapUp()
    if !queue.isEmpty { drainQueue() }
  }

  private func drainQueue() {
    while let request = queue.popFirst() {
      chain.depth = request.depth
      carryOut(request)
      request.node?.unpin()
      request.work?.release()
      wrapUp()
    }
    chain = Chain()
  }

  private func carryOut(_ request: Request) {
    if case .chore(let chore) = request.kind { return chore() }
    if chain.isRunaway, !chain.isCut {
      chain.isCut = true
      report(.runaway(last: request.kind))
    }
    guard let node = request.node, !chain.isCut, !request.isVoid else {
      request.work?.wasCancelled = true
      return
    }
    if isShowingPast { return holdForPresent(request) }
    switch request.kind {
    case .action(let action):
      node.feature.unbox(action: action) {
        _ = step(action: $0, at: node, cause: request.cause, work: request.work)
      }
    case .change(let kind):
      step(kind, cause: request.cause)
    case .chore:
      break
    }
  }

  /// Does what a step or a chore has left for its end.
  @inline(__always)
  private func wrapUp() {
    if !parentsOfNew.isEmpty { startNewInstances() }
    if !launches.isEmpty { while let run = launches.popFirst() { run.launch() } }
    if !settled.isEmpty || !dueLoading.isEmpty || !dueBeacons.isEmpty { settleWork() }
    if !retired.isEmpty { for node in retired.takeAll() { node.endSubscribers() } }
  }
}

extension Node {
  func unpin() {
    pins -= 1
    if key != nil { setNeedsTidying() }
  }
}
