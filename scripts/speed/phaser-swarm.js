/* global Phaser */
// The swarm scene of docs/speed.md, twice in Phaser. `arcade` builds it as Phaser's guides build a shooter, and
// `tuned` swaps the physics for typed arrays and a grid.
const [WIDTH, HEIGHT] = [540, 960];
const SHIP = { x: 270, y: 900 };
const ENEMY = { radius: 6, speed: 60, hits: 3 };
const SHOT = { radius: 3, speed: 400 };
const totals = { tick: 0, kills: 0 };

let seed = 1;
/** @param {number} limit */
function random(limit) {
  // This is the Park-Miller generator.
  seed = (seed * 16807) % 2147483647;
  return (seed / 2147483647) * limit;
}
const startOfEnemy = () => random(HEIGHT / 3);
const startOfShot = () => HEIGHT / 3 + random((HEIGHT * 2) / 3);

/** @param {Phaser.Scene} scene */
function addGlyphs(scene) {
  const atlas = scene.textures.createCanvas("glyphs", 32, 16);
  Object.assign(atlas.context, { font: "bold 14px monospace", fillStyle: "#fff" });
  atlas.context.fillText("w", 2, 12);
  atlas.context.fillText("|", 18, 12);
  atlas.add("enemy", 0, 0, 0, 12, 12);
  atlas.add("shot", 0, 19, 3, 6, 6);
  atlas.refresh();
}

/** @param {number} count */
function arcade(count) {
  let enemies, shots;
  /** @param {Phaser.Physics.Arcade.Sprite} shot */
  const reload = (shot) => shot.body.reset(random(WIDTH), HEIGHT);
  return {
    create() {
      addGlyphs(this);
      enemies = this.physics.add.group();
      shots = this.physics.add.group();
      for (let made = 0; made < count; made++) {
        enemies.create(random(WIDTH), startOfEnemy(), "glyphs", "enemy").setCircle(ENEMY.radius).hits = 0;
        shots.create(random(WIDTH), startOfShot(), "glyphs", "shot").setCircle(SHOT.radius).setVelocityY(-SHOT.speed);
      }
      this.physics.add.overlap(shots, enemies, (shot, enemy) => {
        reload(shot);
        if (++enemy.hits < ENEMY.hits) return;
        enemy.hits = 0;
        enemy.body.reset(random(WIDTH), 0);
        totals.kills++;
      });
    },
    update() {
      totals.tick++;
      for (const enemy of enemies.getChildren()) this.physics.moveToObject(enemy, SHIP, ENEMY.speed);
      for (const shot of shots.getChildren()) {
        if (shot.y < 0) reload(shot);
        shot.setVelocityY(-SHOT.speed);
      }
    },
  };
}

/** @param {number} count */
function tuned(count) {
  const REACH = ENEMY.radius + SHOT.radius;
  const CELL = 2 * REACH;
  const [COLUMNS, ROWS] = [WIDTH / CELL + 2, Math.ceil(HEIGHT / CELL) + 2];
  /** @param {() => number} fill */
  const column = (fill) => Float32Array.from({ length: count }, fill);
  const enemyX = column(() => random(WIDTH));
  const enemyY = column(startOfEnemy);
  const hits = new Uint8Array(count);
  const shotX = column(() => random(WIDTH));
  const shotY = column(startOfShot);
  const firstInCell = new Int32Array(COLUMNS * ROWS);
  const nextInCell = new Int32Array(count);
  const bobs = [];
  /** @type {(x: number, y: number) => number} */
  const cell = (x, y) => ((y / CELL + 1) | 0) * COLUMNS + ((x / CELL + 1) | 0);

  /** @type {(x: number, y: number) => number} */
  const firstHit = (x, y) => {
    const corner = cell(x - REACH, y - REACH);
    for (let quarter = 0; quarter < 4; quarter++) {
      const home = corner + (quarter & 1) + (quarter >> 1) * COLUMNS;
      for (let enemy = firstInCell[home]; enemy >= 0; enemy = nextInCell[enemy]) {
        if ((enemyX[enemy] - x) ** 2 + (enemyY[enemy] - y) ** 2 < REACH * REACH) return enemy;
      }
    }
    return -1;
  };

  return {
    create() {
      addGlyphs(this);
      const blitter = this.add.blitter(0, 0, "glyphs");
      while (bobs.length < 2 * count) bobs.push(blitter.create(0, 0, bobs.length < count ? "enemy" : "shot"));
    },
    update() {
      totals.tick++;
      firstInCell.fill(-1);
      for (let enemy = 0; enemy < count; enemy++) {
        const dx = SHIP.x - enemyX[enemy];
        const dy = SHIP.y - enemyY[enemy];
        const step = ENEMY.speed / 60 / Math.sqrt(dx * dx + dy * dy);
        bobs[enemy].x = enemyX[enemy] += dx * step;
        bobs[enemy].y = enemyY[enemy] += dy * step;
        const home = cell(enemyX[enemy], enemyY[enemy]);
        nextInCell[enemy] = firstInCell[home];
        firstInCell[home] = enemy;
      }
      for (let shot = 0; shot < count; shot++) {
        shotY[shot] -= SHOT.speed / 60;
        const enemy = shotY[shot] < 0 ? -1 : firstHit(shotX[shot], shotY[shot]);
        if (enemy >= 0 && ++hits[enemy] >= ENEMY.hits) {
          hits[enemy] = 0;
          enemyY[enemy] = 0;
          enemyX[enemy] = random(WIDTH);
          totals.kills++;
        }
        if (enemy >= 0 || shotY[shot] < 0) {
          shotX[shot] = random(WIDTH);
          shotY[shot] = HEIGHT;
        }
        bobs[count + shot].x = shotX[shot];
        bobs[count + shot].y = shotY[shot];
      }
    },
  };
}

/** @type {(style: "arcade" | "tuned", count: number) => void} */
window.startSwarm = (style, count) => {
  new Phaser.Game({
    type: Phaser.WEBGL,
    width: WIDTH,
    height: HEIGHT,
    banner: false,
    audio: { noAudio: true },
    physics: style === "arcade" ? { default: "arcade", arcade: { fixedStep: false } } : undefined,
    scene: { arcade, tuned }[style](count),
  });
  // The measure reads this as it reads the game's own state.
  window.roguecraft = { state: () => ({ battle: { ...totals, enemies: count, shots: count } }) };
};
