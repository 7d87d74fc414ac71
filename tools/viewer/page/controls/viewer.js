// What the page is showing, and the one way to change it.

class Viewer {
  constructor(match) {
    this.match = match;
    this.scene = new Scene(byId("scene"), match);
    this.camera = this.scene.camera;
    this.log = new EventLog(match, (event) => this.goToEvent(event));
    this.timeline = new Timeline(match, this.log, (tick, isPress) => (isPress ? this.jump({ tick }) : this.goTo(tick)));
    this.address = new Address(this);
    this.view = {};
    /** The one that is drawn. It lags behind the view's tick while that tick's block is being unpacked. */
    this.frame = null;
    this.isLoading = false;
    this.wantsReveal = false;
  }

  /** Shows the page as it opens, but for what `place` says. */
  open({ camera, ...place }) {
    const { match } = this;
    const [ringed] = match.desync?.units ?? [];
    const around = ({ x, y }) => ({ left: x - 8, right: x + 8, bottom: y - 6, top: y + 6 });
    this.camera.fit(ringed ? around(ringed) : match.bounds());
    if (camera) this.camera.moveTo(camera);
    this.wantsReveal = !camera && Boolean(ringed);
    const start = { tick: match.desync?.tick ?? match.first, selected: ringed?.unit ?? null, outline: null, playing: false, following: false };
    this.change({ ...start, filter: "", own: false, routes: true, orders: false, vision: null, ...place });
  }

  change(changes) {
    const { match, view } = this;
    const [wasPlaying, oldQuery] = [view.playing, this.query];
    Object.assign(view, changes);
    view.tick = Math.min(Math.max(view.tick, match.first), match.last);
    view.playing &&= view.tick < match.last;
    if (view.selected !== null) view.outline = null;
    view.following &&= view.selected !== null;
    view.own &&= view.selected !== null;
    this.query = JSON.stringify([view.filter, this.isLogOfUnit() ? [view.own, view.selected] : null]);
    if (this.query !== oldQuery) {
      this.log.filter(view);
      this.timeline.draw();
    }
    if (view.playing && !wasPlaying) play(this);
    showControls(match, view);
    this.log.show(view.tick);
    this.draw();
  }

  isLogOfUnit() {
    const { selected, own, filter } = this.view;
    return selected !== null && (own || namesSelectedUnit(filter));
  }

  draw() {
    const { match, view } = this;
    const frame = this.frame?.tick === view.tick ? this.frame : match.frameAt(view.tick);
    document.body.setAttribute("aria-busy", !frame);
    if (frame) this.drawFrame((this.frame = frame));
    else this.drawOnceLoaded();
    this.address.update();
  }

  /** One block is unpacked at a time, so a drag along the timeline skips those that it has already left. */
  async drawOnceLoaded() {
    if (this.isLoading) return;
    this.isLoading = true;
    const { tick } = this.view;
    await this.match.load(tick);
    this.isLoading = false;
    if (tick !== this.view.tick) this.scene.draw(this.match.frameAt(tick), this.view);
    this.draw();
  }

  drawFrame(frame) {
    const { match, view, camera } = this;
    const place = match.placeOf(view.selected, frame);
    if (place && view.following) camera.moveTo({ x: place.x, y: place.y });
    if (place && this.wantsReveal) camera.reveal(place);
    this.wantsReveal = false;
    this.scene.draw(frame, view);
    showUnit(match, frame, view);
    showEnding(match, frame.tick);
    if (view.playing) match.load(Math.min(view.tick + 2 * match.rate, match.last));
  }

  resize() {
    this.camera.measure();
    this.timeline.draw();
    this.draw();
  }

  goTo(tick) {
    this.change({ tick: tick ?? this.view.tick, playing: false });
  }

  /** A change that Back undoes. */
  jump(changes) {
    this.address.push(() => this.change({ playing: false, ...changes }));
  }

  /** A change that brings the selected unit into view. */
  reveal(changes) {
    this.wantsReveal = true;
    this.change(changes);
  }

  jumpToUnit(changes) {
    this.address.push(() => this.reveal({ playing: false, ...changes }));
  }

  /** If the log is of the selected unit, selecting another would change it under the pointer. */
  goToEvent(event) {
    const { events } = this.match;
    const { selected, own, filter } = this.view;
    const keepsSelection = own || namesSelectedUnit(filter) || events.unitOf(event) === null;
    this.jumpToUnit({ tick: events.tick[event], selected: keepsSelection ? selected : events.unitOf(event) });
  }

  moveCamera(move, keepsFollowing = true) {
    move(this.camera);
    this.change(keepsFollowing ? {} : { following: false });
  }
}
