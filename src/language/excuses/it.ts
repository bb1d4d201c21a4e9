export default {
  gone: `
rimoss*, rimozione, eliminat*, rinominat*, spostat*, sostituit*, migrato, migrata, deprecat*, non più, in precedenza,
vecchi*, cancellato, cancellata, cancellati, cancellate`,
  missing: `non esiste, non esistono, non c'è, manca, mancano, mancante, assente, non ancora, non implementato`,
  planned: `pianificat*, previst*, propost*, da fare, da creare`,
  unsure: `opzional*, se esiste, se presente, altro progetto, altro repo`,
  example: `esempio, esempi, es., ad es`,
  disowns: `non, mai, non usare, evitare, senza, invece di, al posto di, era, prima`,
  disownsAfter: ``,
  succeeds: `spostato in, rinominato in, sostituito da, ora in`,
  makes: `creare, creato, creata, generare, generato, generata, salvare, scrivere, scrive`,
  bygone: `rimoss*, storico, vietat*`,
  imagined: `da fare, idee, esempio, esempi`,
};
