import { dependenciesMatching, orLater, withoutXmlComments, withProperties, type Ecosystem } from './ecosystem.js';

const ARTIFACT = /<artifactId>(?<name>[^<]+)<\/artifactId>\s*<version>(?<version>[^<]+)</g;
const JAVA = /<(?:java\.version|maven\.compiler\.(?:release|source)|release)>(?:1\.)?(?<version>\d+)</g;

/** Gradle takes its libraries from the same repositories. */
export const JVM_TITLES = {
  'Spring Boot': ['spring-boot-starter-parent', 'spring-boot-dependencies', 'org.springframework.boot'],
  Hibernate: ['hibernate-core'],
  JDK: ['java'],
  Kotlin: ['kotlin-stdlib', 'kotlin-maven-plugin', 'org.jetbrains.kotlin.jvm', 'org.jetbrains.kotlin.android'],
  Quarkus: ['quarkus-bom', 'io.quarkus'],
};

export const maven: Ecosystem = {
  files: /^pom\.xml$/,
  read(text) {
    const filled = withProperties(withoutXmlComments(text), /\$\{([\w.-]+)\}/g);
    // A project's own version, and its parent's within one build, are not those of a dependency.
    const released = dependenciesMatching(filled, ARTIFACT).filter(({ requirement }) => !/SNAPSHOT/.test(requirement));
    return { dependencies: [...released, ...dependenciesMatching(filled, JAVA, 'java').map(orLater)] };
  },
  titles: JVM_TITLES,
};
