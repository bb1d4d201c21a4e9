import { dependenciesMatching, withoutXmlComments, withProperties, type Ecosystem } from './ecosystem.js';

const PACKAGE = /<Package(?:Reference|Version)\s+Include="(?<name>[^"]+)"\s+Version="(?<version>[^"]+)"/g;
const FRAMEWORK = /[>;]net(?:coreapp)?(?<version>\d+\.\d+)/g;

export const nuget: Ecosystem = {
  files: /\.(?:cs|fs|vb)proj$|^Directory\.(?:Build|Packages)\.props$/,
  read(text) {
    const xml = withProperties(withoutXmlComments(text), /\$\((\w+)\)/g);
    return { dependencies: [...dependenciesMatching(xml, PACKAGE), ...dependenciesMatching(xml, FRAMEWORK, 'dotnet')] };
  },
  titles: {
    '.NET': ['dotnet'],
    'ASP.NET Core': ['dotnet'],
    'EF Core': ['Microsoft.EntityFrameworkCore', 'Microsoft.EntityFrameworkCore.Design'],
    'Entity Framework Core': ['Microsoft.EntityFrameworkCore', 'Microsoft.EntityFrameworkCore.Design'],
  },
};
