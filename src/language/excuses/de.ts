export default {
  gone: `
entfernt*, gelöscht*, gestrichen, entfallen, entfällt, umbenannt*, verschoben*, ersetzt*, abgelöst*, migriert*,
veraltet*, nicht mehr, früher*, ehemal*, vorher, zuvor, bisher*, ersatz für, weggefallen`,
  missing: `
existiert nicht, gibt es nicht, fehlt, fehlen, nicht vorhanden, noch nicht, noch kein, noch keine,
nicht implementiert, nie existiert`,
  planned: `geplant*, vorgesehen*, vorgeschlagen*, künftig*, zukünftig*`,
  unsure: `falls vorhanden, wenn vorhanden, anderes projekt, anderen projekt, anderen repo`,
  example: `beispiel*, z.b, z. b, bspw`,
  disowns: `nicht, nie, niemals, kein, keine, keinen, ohne, statt, anstatt, anstelle von, war, alte, alten, alter, wie`,
  disownsAfter: `nicht verwenden, nicht benutzen, nicht nutzen, vermeiden`,
  succeeds: `verschoben nach, umbenannt in, umbenannt zu, ersetzt durch, jetzt in`,
  makes: `erstell*, erzeug*, generier*, anlegen, angelegt, speicher*, gespeichert, schreibt, ausgabe`,
  bygone: `entfernt*, veraltet*, historie, verlauf, verboten*, umbenennung*, umbenannt*`,
  imagined: `geplant*, ideen, beispiel*, umsetzungsplan`,
};
