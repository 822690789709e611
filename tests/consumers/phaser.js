// Prints what Phaser's own parser makes of a Tiled JSON map: node phaser.js MAP.tmj
// Its device probe needs a browser, and the parser does not.
const device = require.resolve('phaser/src/device/index.js');
require.cache[device] = {id: device, loaded: true, exports: {os: {}, browser: {}, features: {}, canvasFeatures: {}}};
globalThis.window = {};

const parse = require('phaser/src/tilemaps/parsers/tiled/ParseJSONTiled.js');
const map = parse('map', JSON.parse(require('fs').readFileSync(process.argv[2])), false);
const tilesOf = (name, wanted) => map.layers.find(layer => layer.name === name).data.flat().filter(wanted);
const place = tile => [tile.x, tile.y];

console.log(JSON.stringify({
    floor: tilesOf('floor', tile => tile.index > 0).map(place),
    solid: tilesOf('walls', tile => tile.properties.collides).map(place),
    layers: map.objects,
}));
