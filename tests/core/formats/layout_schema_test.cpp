#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/installed.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace undercroft {

class LayoutSchemaTest : public QObject {
    Q_OBJECT

    static QString schemaPath() { return sourcePath("resources/schemas/layout.schema.json"); }
    static QJsonObject schema() { return QJsonDocument::fromJson(readFile(schemaPath()).value()).object(); }
    static QByteArray everyKey() { return sampleBytes("v1/every-key.dungeon.json"); }

    static QJsonObject schemaOf(const ParameterSpec& spec, const ParameterValue& like)
    {
        QJsonObject number{{"type", std::holds_alternative<int>(like) ? "integer" : "number"},
                           {"minimum", spec.minimum},
                           {"maximum", spec.maximum}};
        if (!spec.choices.isEmpty())
            return {{"enum", QJsonArray::fromStringList(spec.choices)}};
        if (std::holds_alternative<bool>(like))
            return {{"type", "boolean"}};
        if (std::holds_alternative<QString>(like))
            return {{"type", "string"}};
        if (std::holds_alternative<Weights>(like))
            return {{"type", "object"}, {"additionalProperties", number}};
        return number;
    }

    template <typename Owner>
    static void compareWithTable(const QString& definition)
    {
        const QJsonObject listed = schema().value("$defs")[definition]["properties"].toObject();
        for (const Parameter<Owner>& parameter : Owner::parameters()) {
            QJsonObject entry = listed[parameter.spec.name].toObject();
            entry.remove("description");
            QCOMPARE((QJsonObject{{parameter.spec.name, entry}}),
                     (QJsonObject{{parameter.spec.name, schemaOf(parameter.spec, parameter.get({}))}}));
        }
        QCOMPARE(listed.size(), std::ssize(Owner::parameters()));
    }

private slots:
    void itAgreesWithTheParameterTables()
    {
        compareWithTable<Recipe>("recipe");
        compareWithTable<RoomParams>("params");
        compareWithTable<ExportTarget>("export");
    }

    void itListsExactlyTheKeysThatTheReaderTakes()
    {
        const QMap<QString, QByteArray> starts{
            {"room", R"({"id":"inner",)"}, {"passage", R"({"id":"portal",)"},
            {"thing", R"({"id":"k",)"},    {"subregion", R"({"id":"a",)"},
            {"gate", R"({"from":"a",)"},   {"prefab", R"({"name":"niche",)"},
            {"", "\"width\": 30,"}};
        for (const auto& [definition, start] : starts.asKeyValueRange()) {
            const Result<Layout> read = readLayout(everyKey().replace(start, start + "\"odd\":1,"));
            VERIFY_FAILS(read, "the keys here are ");
            QStringList taken = read.error().message.section("the keys here are ", 1).split(", ");
            taken.sort();
            const QJsonObject described =
                definition.isEmpty() ? schema() : schema().value("$defs")[definition].toObject();
            QCOMPARE(taken, described["properties"].toObject().keys());
        }
    }

    void aValidatorAgreesWithTheReader()
    {
        NEED_INSTALLED("python3-jsonschema", hasJsonSchema());
        QByteArrayList files{everyKey(), sampleBytes("v1/crypt.dungeon.json"),
                             writeLayout(Layout({4096, 1}))};
        const qsizetype sound = files.size();
        for (const auto& [before, after] : std::initializer_list<std::pair<QByteArray, QByteArray>>{
                 {"\"width\": 30", "\"width\": 4097"},
                 {"4294967295", "4294967296"},
                 {"\"kept\"", "\"keep\""},
                 {"20#", "0#"},
                 {"#07b88c", "green"},
                 {R"("keys":["small","small","boss"],)", ""},
                 {R"("kind":"key")", R"("kind":"bone")"},
                 {"[6,0,20,4]", "[6,0,0,4]"},
                 {R"("lit":false)", R"("lit":null)"},
                 {R"("width":2,"height":1)", R"("width":2)"}})
            files << everyKey().replace(before, after);

        const QTemporaryDir folder;
        QStringList arguments{"-m", "jsonschema", "--output", "pretty", schemaPath()};
        for (int index = 0; index < files.size(); ++index) {
            VERIFY_OK(writeFile(folder.filePath(toText(index)), files[index]));
            arguments << "-i" << toText(index);
        }
        const Finished validator = runProgram(systemPython, arguments, folder.path());
        for (int index = 0; index < files.size(); ++index) {
            QCOMPARE(readLayout(files[index]).has_value(), index < sound);
            const bool valid = validator.out.contains(filled("[SUCCESS]===(%1)", index).toUtf8());
            QVERIFY2(valid == (index < sound),
                     qPrintable(filled("file %1: %2", index, QString(validator.err))));
        }
    }
};

UNDERCROFT_SUITE(LayoutSchemaTest)

} // namespace undercroft

#include "layout_schema_test.moc"
