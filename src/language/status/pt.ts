export default {
  lacks: `falta, faltam, não tem, não há, não existe`,
  leavesOut: `não usa, não chama, não injeta, não inclui`,
  without: `sem`,
  isUnbuilt: `não existe, não existem, não implementado, não implementada, ainda não existe`,
  isMissing: `ausente, faltando`,
  isLeftOut: `não é usado, não usado, não aplicado, não é chamado, não utilizado`,
  isUninstalled: `
não instalado, não instalada, não está instalado, não está instalada, não está em devdependencies,
não está no package.json`,
  toAdd: `adicionar, criar, implementar, precisa de`,
  fault: `problema, problemas, falha, falhas, dívida, débito, vulnerabilidade`,
  severity: `crítico`,
  open: `pendente, ainda, não corrigido, não resolvido`,
  toDo: `pendente, pendentes, pendências, próximos passos, a fazer`,
  unclosed: `aberto, aberta, pendente, aguardando`,
  stays: `continua, segue`,
  closed: `corrigid*, resolvid*, concluíd*, feito, antes, era, tinha`,
  negation: `não, não foi, não está`,
  condition: `
quando, sempre, verificar, garantir, Se, se §, se o, se a, se os, se as, se um, se uma, se não, se houver, se existir,
se for, se estiver`,
  untested: `sem testes, sem teste, não tem testes, não há testes, faltam testes`,
};
