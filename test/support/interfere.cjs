// Preloaded into memlint. At the STEP-th call that changes the disk, it does what INTERFERENCE says.
const fs = require('node:fs');

const { INTERFERENCE, STEP, EDITED_FILE } = process.env;
const { openSync, writeSync } = fs;
let step = 0;

for (const name of ['mkdirSync', 'writeFileSync', 'chmodSync', 'renameSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (++step !== Number(STEP)) return original(...args);
    writeSync(
      2,
      `interfered with ${name} ${args.filter((arg) => typeof arg === 'string').at(name === 'renameSync' ? 1 : 0)}\n`,
    );
    if (INTERFERENCE === 'edit') {
      writeSync(openSync(EDITED_FILE, 'a'), '- Written by Claude meanwhile.\n');
      return original(...args);
    }
    if (name === 'writeFileSync') original(args[0], args[1].slice(0, args[1].length / 2), args[2]);
    if (INTERFERENCE === 'kill') process.kill(process.pid, 'SIGKILL');
    // Deleting needs no room.
    if (name === 'rmSync') return original(...args);
    throw Object.assign(new Error('ENOSPC'), { errno: -28, code: 'ENOSPC', syscall: 'write' });
  };
}
