models:
  generated-field:
    - {match: "@lombok.extern.slf4j.{Slf4j,XSlf4j}", name: log, type: org.slf4j.Logger}
    - {match: "@lombok.extern.log4j.Log4j", name: log, type: org.apache.log4j.Logger}
    - {match: "@lombok.extern.log4j.Log4j2", name: log, type: org.apache.logging.log4j.Logger}
    - {match: "@lombok.extern.java.Log", name: log, type: java.util.logging.Logger}
    - {match: "@lombok.extern.apachecommons.CommonsLog", name: log, type: org.apache.commons.logging.Log}
    - {match: "@lombok.extern.jbosslog.JBossLog", name: log, type: org.jboss.logging.Logger}
    - {match: "@lombok.extern.flogger.Flogger", name: log, type: com.google.common.flogger.FluentLogger}

types:
  lombok.{Data,Value,Getter,Setter,ToString,Builder,NonNull}: {}
  lombok.ToString.{Exclude,Include}: {}
