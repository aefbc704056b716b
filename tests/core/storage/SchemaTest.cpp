#include "core/database/Schema.h"
#include "tests/support/TestMain.h"

using namespace recre::storage;

namespace {

Migration step(const char* statement)
{
    return [statement](Connection& sql, const recre::Progress&) { sql.run(statement); };
}

const Migration creation = step("CREATE TABLE marbles AS SELECT 3 AS count");
const Migration doubling = step("UPDATE marbles SET count = 2 * count");
const Migration addition = step("UPDATE marbles SET count = count + 1");

std::optional<DatabaseError::Kind> failureOf(Connection& sql, const std::vector<Migration>& steps)
{
    try {
        migrate(sql, steps);
        return std::nullopt;
    } catch (const DatabaseError& failure) {
        return failure.kind();
    }
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void missingStepsRunOnceInOrder()
    {
        Connection sql(":memory:");
        migrate(sql, std::array{creation});
        migrate(sql, std::array{creation, doubling, addition});
        migrate(sql, std::array{creation, doubling, addition});
        QCOMPARE(sql.number("SELECT count FROM marbles"), 7);
        QCOMPARE(sql.number("PRAGMA user_version"), 3);
    }

    void failingStepUndoesThemAll()
    {
        Connection sql(":memory:");
        migrate(sql, std::array{creation});
        for (const char* mistake : {"DELETE FROM conkers", "not SQL"}) {
            QCOMPARE(failureOf(sql, {creation, doubling, step("DROP TABLE marbles"), step(mistake)}),
                     DatabaseError::Kind::NotMigrated);
            QCOMPARE(sql.number("SELECT count FROM marbles"), 3);
            QCOMPARE(sql.number("PRAGMA user_version"), 1);
        }
        migrate(sql, std::array{creation, doubling});
        QCOMPARE(sql.number("SELECT count FROM marbles"), 6);
    }

    void newerVersionIsRefused()
    {
        Connection sql(":memory:");
        migrate(sql, std::array{creation, doubling});
        QCOMPARE(failureOf(sql, {creation}), DatabaseError::Kind::Newer);
        QCOMPARE(sql.number("PRAGMA user_version"), 2);
    }
};

RECRE_TEST(SchemaTest)
#include "SchemaTest.moc"
