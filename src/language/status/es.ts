export default {
  lacks: `falta, faltan, no tiene, no hay, no usa, no llama a, no incluye, no existe`,
  without: `sin`,
  isUnbuilt: `
no existe, no existen, no existe todavía, no existe aún,
no implementado, no implementada, sin implementar, aún no existe, todavía no existe`,
  isMissing: `falta, faltante`,
  isLeftOut: `no se usa, no se llama, no se aplica, sin usar`,
  isUninstalled: `no instalado, no instalada, no está instalado, no está instalada`,
  toAdd: `añadir, agregar, crear, implementar, necesita`,
  fault: `problema, problemas, fallo, fallos, deuda, hallazgo, hallazgos, vulnerabilidad, hardcodead*`,
  severity: `crítico`,
  open: `pendiente, todavía, sigue`,
  toDo: `pendiente, pendientes, próximos pasos, por hacer`,
  unclosed: `abierto, abierta, pendiente, sin mergear`,
  closed: `corregid*, resuelt*, arreglad*, solucionad*, completad*, hecho, antes, era, tenía`,
  condition: `si, cuando, siempre, verificar, comprobar`,
  untested: `sin tests, sin pruebas, no tiene tests, no tiene pruebas, no hay tests, faltan tests`,
};
