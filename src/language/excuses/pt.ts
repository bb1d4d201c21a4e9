export default {
  gone: `
removid*, removeu, removemos, remoção, excluíd*, apagad*, deletad*, eliminad*, renomead*, movid*, substitu*, migrad*, obsolet*,
descontinuad*, depreciad*, não mais, já não, anteriormente, antig*, legado`,
  missing: `não existe, não existem, não há, falta, faltam, inexistente, ausente, ainda não, não implementado`,
  planned: `planejad*, planead*, previst*, propost*, pendente`,
  unsure: `futur*, opcional, se existir, outro projeto, outro repo, outro repositório`,
  example: `exemplo, exemplos, ex, p.ex`,
  disowns: `não, nunca, não usar, não use, nunca usar, evitar, sem, em vez de, ao invés de, no lugar de, era, antes, como`,
  disownsAfter: ``,
  succeeds: `movido para, renomeado para, substituído por, agora em`,
  makes: `criar, cria, criad*, gerar, gera, gerad*, salvar, salva, escrever, escreve, saída`,
  bygone: `removid*, obsolet*, histórico, proibid*`,
  imagined: `pendências, futur*, propost*, exemplo, exemplos`,
};
