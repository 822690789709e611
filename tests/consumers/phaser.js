// Runs the manual's snippet on Phaser's own Tilemap classes, and prints what it made: node phaser.js SNIPPET.js
// A whole game needs a browser, so the device probe, the loader, the textures and the physics are stand-ins.
const fs = require('node:fs');
// By path, since the package exports only its whole bundle.
const device = require.resolve('./node_modules/phaser/src/device/index.js');
require.cache[device] = {id: device, loaded: true, exports: {os: {}, browser: {}, features: {}, canvasFeatures: {}}};
globalThis.window = {};

const EventEmitter = require('eventemitter3');
const Formats = require('./node_modules/phaser/src/tilemaps/Formats.js');
const parseToTilemap = require('./node_modules/phaser/src/tilemaps/ParseToTilemap.js');

const maps = new Map();
const textures = new Map();
const collision = {};

function textureOf(png) {
    const size = {width: png.readUInt32BE(16), height: png.readUInt32BE(20)};
    return {source: [size], get: () => ({source: size}), getFrameBounds: () => ({x: 0, y: 0, ...size})};
}

const scene = {
    cache: {tilemap: maps},
    sys: {
        textures: {exists: key => textures.has(key), get: key => textures.get(key)},
        displayList: {add() {}},
        events: new EventEmitter(),
        queueDepthSort() {},
    },
    load: {
        tilemapTiledJSON: (key, path) => maps.set(key, {format: Formats.TILED_JSON, data: JSON.parse(fs.readFileSync(path))}),
        image: (key, path) => textures.set(key, textureOf(fs.readFileSync(path))),
    },
    make: {tilemap: config => parseToTilemap(scene, config.key)},
    physics: {add: {sprite: (x, y) => ({x, y}), collider: (hero, walls) => Object.assign(collision, {hero, walls})}},
};
new Function(fs.readFileSync(process.argv[2], 'utf8')).call(scene);

const {hero, walls} = collision;
const placesIn = (layer, wanted) => layer.filterTiles(wanted).map(tile => [tile.x, tile.y]);
console.log(JSON.stringify({
    floor: placesIn(walls.tilemap.getLayer('floor').tilemapLayer, tile => tile.index > 0 && tile.tileset.image),
    solid: placesIn(walls, tile => tile.collides),
    layers: walls.tilemap.objects,
    hero: [hero.x, hero.y],
}));
