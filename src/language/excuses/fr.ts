export default {
  gone: `
supprimé*, retiré*, enlevé*, renommé*, déplacé*, remplacé*, migré*, obsolète*, déprécié*, abandonné*, n'existe plus,
n'est plus, auparavant, anciennement, ancien*, l'ancien*, suppression :, suppression de, suppression du, suppression des,
disparu*, n'a plus, n'ont plus, ne sont plus`,
  missing: `
n'existe pas, n'existent pas, il n'y a pas, manque, manquant*, inexistant*, pas encore, non implémenté, jamais existé`,
  planned: `prévu*, planifié*, proposé*, à venir, à créer, à faire`,
  unsure: `futur*, optionnel*, facultati*, s'il existe, si présent, autre projet, autre dépôt`,
  example: `exemple, exemples, ex, p.ex`,
  disowns: `
pas, pas de, jamais, pas utiliser, jamais utiliser, éviter, sans, au lieu de, plutôt que, était, comme, n'a pas,
aucun, aucune, pas besoin de`,
  disownsAfter: ``,
  succeeds: `déplacé vers, déplacé dans, renommé en, remplacé par, désormais dans`,
  makes: `créer, crée, créé*, générer, génère, généré*, enregistr*, écrire, écrit, sortie`,
  bygone: `supprimé*, obsolète*, historique, interdit*, renommage*, renommé*`,
  imagined: `prévu*, à faire, à venir, idées, exemple, exemples`,
};
