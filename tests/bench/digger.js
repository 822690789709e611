// The peer for generation: prints how long rot.js takes to dig 35% of a 256 x 256 map, in milliseconds.
const ROT = require("rot-js");

ROT.RNG.setSeed(Number(process.argv[2]));
const start = performance.now();
new ROT.Map.Digger(256, 256, { dugPercentage: 0.35, timeLimit: Infinity }).create(() => {});
console.log(performance.now() - start);
