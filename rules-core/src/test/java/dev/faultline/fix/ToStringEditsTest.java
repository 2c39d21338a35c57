package dev.faultline.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToStringEditsTest {
  @TempDir Path root;

  private Mending shop(String members, String account) {
    return new Mending(root, account, "class Shop {\n  org.slf4j.Logger LOG;\n" + members + "}\n");
  }

  private String mendedAccount(String account) {
    Mending shop = shop("void f(Account account) { LOG.info(\"Saved {}\", account); }", account);
    assertThat(shop.mends("log-secret").text("Shop")).contains("\"Saved {}\", account)");
    return shop.text("Account");
  }

  @Test
  void excludesAllSecretFieldsFromLomboksToString() {
    assertThat(mendedAccount("@lombok.Data\nclass Account { String name, password, apiKey; }\n"))
        .startsWith(
            "import lombok.ToString;\n\n@ToString(exclude = {\"password\", \"apiKey\"})\n@lombok.Data");
  }

  @Test
  void oneFindingsEditsCoverAllItsFields() {
    Mending shop =
        shop(
            "void f(Account a) { LOG.info(\"Saved {}\", a); }",
            "@lombok.Data class Account { String password, accessToken; }");

    assertThat(shop.findings("log-secret").get(0).edits())
        .anyMatch(edit -> edit.replacement().contains("{\"password\", \"accessToken\"}"));
  }

  @Test
  void extendsAListOfExcludedFields() {
    assertThat(
            mendedAccount(
                "@lombok.ToString(callSuper = true, exclude = \"id\") class Account { long id; String password; }"))
        .contains("exclude = {\"id\", \"password\"})");
  }

  @Test
  void keepsToTheStyleOfExclusionThatAClassHas() {
    assertThat(
            mendedAccount(
                """
                import lombok.ToString;

                @ToString
                class Account {
                  @ToString.Exclude long id;
                  String name, mail;

                  /** As typed. */
                  @Deprecated(since = "1") private String password;
                }
                """))
        .contains("/** As typed. */\n  @ToString.Exclude\n  @Deprecated(since = \"1\") private");
  }

  @Test
  void masksAFieldInAWrittenToString() {
    assertThat(
            mendedAccount(
                """
                class Account {
                  String name;
                  String password;

                  @Override
                  public String toString() {
                    return "Account{name=" + name + ", password=" + password + '}';
                  }
                }
                """))
        .contains("return \"Account{name=\" + name + \", password=***\" + '}';");
  }

  @Test
  void givesARecordAToString() {
    assertThat(mendedAccount("record Account(String name, String password) {}\n"))
        .isEqualTo(
            """
            record Account(String name, String password) {
                @Override
                public String toString() {
                    return "Account[name=" + name + ", password=***]";
                }
            }
            """);
  }

  @Test
  void leavesAToStringThatTheCodeReliesOn() {
    String account = "record Account(String name, String password) {}\n";
    Mending shop =
        shop(
            """
            int cacheKey(Account account) {
              LOG.info("Cached {}", account);
              return account.toString().hashCode();
            }
            """,
            account);

    assertThat(shop.mends("log-secret").text("Shop")).contains("\"Cached {}\", \"<Account>\"");
    assertThat(shop.text("Account")).isEqualTo(account);
  }
}
