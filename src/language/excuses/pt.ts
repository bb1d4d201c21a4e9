export default {
  gone: `
removid*, removeu, removemos, remoção, excluíd*, apagad*, deletad*, eliminad*, renomead*, movid*, migrad*, obsolet*,
descontinuad*, depreciad*, não mais, já não, anteriormente, antig*, legado, substitui*, substituí*,
não existe mais, não tem mais, sumiu`,
  missing: `
não existe, não existem, não há, falta, faltam, inexistente, ausente, ainda não, não implementado, nunca existiu`,
  planned: `planejad*, planead*, previst*, propost*, pendente`,
  unsure: `futur*, opcional, se existir, outro projeto, outro repo, outro repositório`,
  example: `exemplo, exemplos, ex, p.ex`,
  disowns: `
não, nunca, não usar, não use, nunca usar, evitar, sem, em vez de, ao invés de, no lugar de, era, antes, como,
não tem, não há, não precisa de`,
  disownsAfter: ``,
  succeeds: `movido para, renomeado para, substituído por, agora em`,
  makes: `criar, cria, criad*, gerar, gera, gerad*, salvar, salva, escrever, escreve, saída`,
  bygone: `removid*, obsolet*, histórico, proibid*, antipadr*, renomea*`,
  imagined: `pendências, futur*, propost*, exemplo, exemplos`,
};
