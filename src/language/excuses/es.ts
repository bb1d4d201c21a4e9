export default {
  gone: `
eliminad*, eliminó, eliminamos, eliminaron, borrad*, borró, borramos, quitad*, quitó, quitamos, removid*, retirad*,
renombrad*, renombró, movid*, movió, reemplaz*, sustitu*, migrad*, obsolet*, deprecad*, ya no, anteriormente, antigu*,
desapareci*`,
  missing: `
no existe, no existen, no hay, falta, faltan, inexistente, todavía no, aún no, sin implementar, nunca existió`,
  planned: `planead*, planificad*, previst*, propuest*, pendiente`,
  unsure: `futur*, opcional, si existe, otro proyecto, otro repo, otro repositorio`,
  example: `ejemplo, ejemplos, ej, p.ej`,
  disowns: `
nunca, no usar, no uses, nunca usar, evitar, sin, en vez de, en lugar de, era, antes, como, no tiene, no hay,
no hace falta`,
  disownsAfter: ``,
  succeeds: `movido a, renombrado a, reemplazado por, sustituido por, ahora en`,
  makes: `crear, crea, cread*, generar, genera, generad*, guardar, guarda, escribir, escribe, salida`,
  bygone: `eliminad*, obsolet*, historial, prohibid*, antipatr*, renombr*, cambios de nombre`,
  imagined: `pendientes, futur*, propuest*, ejemplo, ejemplos`,
};
