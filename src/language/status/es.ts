export default {
  lacks: `falta, faltan, no tiene, no hay, no existe`,
  leavesOut: `no usa, no llama a, no incluye`,
  without: `sin`,
  isUnbuilt: `
no existe, no existen, no existe todavía, no existe aún,
no implementado, no implementada, sin implementar, aún no existe, todavía no existe`,
  isMissing: `falta, faltante`,
  isLeftOut: `no se usa, no se llama, no se aplica, sin usar`,
  isUninstalled: `
no instalado, no instalada, no está instalado, no está instalada, no está en devdependencies, no está en package.json`,
  toAdd: `añadir, agregar, crear, implementar, necesita`,
  fault: `problema, problemas, fallo, fallos, deuda, hallazgo, hallazgos, vulnerabilidad, hardcodead*`,
  severity: `crítico`,
  open: `pendiente, todavía, sigue, sin corregir, sin resolver, no corregido, no resuelto`,
  toDo: `pendiente, pendientes, próximos pasos, por hacer`,
  unclosed: `abierto, abierta, pendiente, sin mergear`,
  stays: `está, sigue`,
  closed: `corregid*, resuelt*, arreglad*, solucionad*, completad*, hecho, antes, era, tenía`,
  negation: `no, no está, no están, no ha sido`,
  condition: `si, cuando, siempre, verificar, comprobar`,
  untested: `sin tests, sin pruebas, no tiene tests, no tiene pruebas, no hay tests, faltan tests`,
};
