<?xml version="1.0" encoding="UTF-8"?>
<!-- Not @Named, because Maven 3.8 cannot scan classes that were compiled for Java 17. -->
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>faultline</role-hint>
      <implementation>dev.faultline.maven.AggregatorExtension</implementation>
    </component>
  </components>
</component-set>
