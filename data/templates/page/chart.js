// The map under the fingers: its names, its counters and the routes.

/** @type {(region: number) => L.LatLng} */
const pointOf = (region) => L.latLng(-turn.regions[region].at[1], turn.regions[region].at[0]);

class Chart {
  /**
   * @param {(army: Army) => void} armyTapped
   * @param {(region: number) => void} regionTapped
   */
  constructor(armyTapped, regionTapped) {
    this.armyTapped = armyTapped;
    this.regionTapped = regionTapped;
    const ground = one("#ground", SVGSVGElement);
    const { x, y, width, height } = ground.viewBox.baseVal;
    const whole = L.latLngBounds([-y - height, x], [-y, x + width]);
    one("#lettering", SVGGElement).remove();
    this.ground = ground;
    this.map = L.map("map", {
      crs: L.CRS.Simple,
      minZoom: -20,
      zoomSnap: 0,
      attributionControl: false,
      doubleClickZoom: false,
      tap: false,
    });
    L.svgOverlay(ground, whole, { interactive: true }).addTo(this.map);

    // At this zoom a region is as wide as a thumb.
    const comfortable = Math.log2(64 / Number(ground.dataset.breadth));
    const farthest = this.map.getBoundsZoom(whole);
    this.map
      .setMinZoom(farthest)
      .setMaxZoom(Math.max(farthest, comfortable) + 2)
      .setMaxBounds(whole.pad(0.3));
    const own = turn.armies.filter((army) => army.command);
    const near = own.filter((army) => army.command?.sure);
    const home = (near.length > 0 ? near : own).map((army) => army.region);
    // Where places are crowded he starts closer, so that each neighbour can be tapped.
    const gaps = turn.paces
      .flat()
      .filter((leg) => home.includes(leg[0]))
      .map((leg) => this.map.distance(pointOf(leg[0]), pointOf(leg[1])));
    const close = Math.min(comfortable + 1, Math.max(comfortable, Math.log2(64 / Math.min(...gaps))));
    this.map.fitBounds(home.length > 0 ? L.latLngBounds(home.map(pointOf)) : whole, {
      maxZoom: Math.max(farthest, close),
      padding: [60, 60],
      animate: false,
    });

    this.names = L.layerGroup().addTo(this.map);
    this.marks = L.layerGroup().addTo(this.map);
    this.map.on("moveend", () => this.nameThePlaces());
    this.map.on("zoomend", () => this.partTheCounters());
    this.map.on("click", (/** @type {L.LeafletMouseEvent} */ event) => {
      const target = event.originalEvent.target;
      if (target instanceof SVGElement && target.dataset.region) regionTapped(Number(target.dataset.region));
    });
    this.nameThePlaces();
  }

  /**
   * @param {L.LayerGroup} layer
   * @param {number} region
   * @param {HTMLElement} html
   * @param {number} above
   * @returns {L.Marker}
   */
  pin(layer, region, html, above) {
    const icon = L.divIcon({ html, className: "pin", iconSize: [0, 0] });
    return L.marker(pointOf(region), { icon, zIndexOffset: above, keyboard: false }).addTo(layer);
  }

  // Where his own armies stand is named first, then cities and forts, and then whatever there is room for.
  /** @returns {void} */
  nameThePlaces() {
    this.names.clearLayers();
    const inSight = this.map.getBounds().pad(0.3);
    const places = turn.regions.map((_, index) => index).filter((index) => inSight.contains(pointOf(index)));
    /** @type {L.Bounds[]} */
    const taken = [];
    /** @type {(place: number) => number} */
    const claim = (place) =>
      turn.armies.reduce(
        (most, army) => (army.command && army.region === place ? Math.max(most, army.command.sure ? 5 : 4) : most),
        turn.regions[place].rank,
      );
    for (const index of places.sort((a, b) => claim(b) - claim(a))) {
      const { name, rank } = turn.regions[index];
      const at = this.map.latLngToLayerPoint(pointOf(index));
      const half = name.length * 3.2 + 2;
      const room = L.bounds(at.add([-half, -5]), at.add([half, 19]));
      const isNamed = !taken.some((other) => other.intersects(room));
      if (isNamed) taken.push(room);
      if (!isNamed && places.length > 300) continue;
      const label = make("span", `place rank-${rank}`, isNamed ? name : "");
      label.dataset.place = name;
      this.pin(this.names, index, label, 0).on("click", () => this.regionTapped(index));
    }
  }

  /**
   * @param {Army} army
   * @param {boolean} isPicked
   * @returns {void}
   */
  drawRoute(army, isPicked) {
    const plan = army.command ? planOf(army) : null;
    const isNew = plan !== null && (plan.steps.length > 0 || plan.words !== "");
    const stops = army.command && plan ? stopsOf(army, army.command, plan.steps).flat() : [];
    const way = [army.region, ...(isNew ? stops.map((stop) => stop.region) : army.route)];
    if (way.length < 2) return;
    const style = isNew ? { weight: 5, className: "planned" } : { weight: 2.5, dashArray: "6 6" };
    L.polyline(way.map(pointOf), { color: army.colour, interactive: false, ...style }).addTo(this.marks);
    for (const { region, days } of isPicked ? stops : stops.slice(-1)) {
      if (days !== null)
        this.pin(
          this.marks,
          region,
          make("span", days > turn.days ? "day later" : "day", dateAfter(days, "short")),
          2000,
        );
    }
  }

  /**
   * @param {Army | null} picked
   * @param {number | null} place
   * @returns {void}
   */
  draw(picked, place) {
    this.marks.clearLayers();
    this.ground.querySelector(".chosen")?.classList.remove("chosen");
    this.ground.querySelector(`[data-region="${place}"]`)?.classList.add("chosen");
    for (const army of turn.armies) this.drawRoute(army, army === picked);
    for (const region of new Set(turn.armies.map((army) => army.region))) {
      const counters = turn.armies
        .filter((army) => army.region === region)
        .map((army) => {
          const counter = button(
            `${army.figures}${army.sort === "enemy" || army.sort === "old" ? "?" : ""}`,
            () => this.armyTapped(army),
            army === picked,
          );
          counter.className = `counter ${army.sort}`;
          counter.style.setProperty("--side", army.colour);
          counter.setAttribute("aria-label", army.name);
          return counter;
        });
      this.pin(this.marks, region, make("div", "stack", ...counters), 1000);
    }
    this.partTheCounters();
  }

  // One that would cover another is lifted on a stalk.
  /** @returns {void} */
  partTheCounters() {
    const stacks = [...this.map.getContainer().querySelectorAll("div")].filter((each) => each.matches(".stack"));
    for (const stack of stacks) stack.style.removeProperty("--lift");
    const rooms = stacks.map((stack) => ({ stack, room: stack.getBoundingClientRect() }));
    /** @type {DOMRect[]} */
    const taken = [];
    for (const { stack, room } of rooms.sort((a, b) => b.room.bottom - a.room.bottom)) {
      const stood = room.y;
      /** @type {(other: DOMRect) => boolean} */
      const covers = (other) =>
        other.left < room.right && room.left < other.right && other.top < room.bottom && room.top < other.bottom;
      for (let under = taken.find(covers); under; under = taken.find(covers)) room.y = under.top - room.height - 2;
      stack.style.setProperty("--lift", `${stood - room.y}px`);
      taken.push(room);
    }
  }

  /**
   * @param {number} region
   * @returns {void}
   */
  bringIntoSight(region) {
    this.map.panInside(pointOf(region), { padding: [70, 70] });
  }
}
