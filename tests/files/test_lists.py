import contextlib
import datetime
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from odf import opendocument, table, text
from openpyxl.chart import BarChart

from jewel_table.files import preview
from jewel_table.files.disk import FileProblem
from jewel_table.files.lists import examples, names, rules, tables
from jewel_table.files.lists.plan import plans_for
from jewel_table.files.lists.rows import ListProblem

CLEAN = [("whale", True), ("crème brûlée", False), ("1/2", True), ("007", False), ("14", True)]
COLUMNS = [["Jewels", "Sand"], ["whale", "crème brûlée"], ["1/2", "007"], [14, ""]]
VERDICTS = [
    ["Item", "Jewel"],
    *([14 if item == "14" else item, "yes" if fits else "no"] for item, fits in CLEAN),
]


def joined(rows, separator=",", end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows)


def xlsx(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def xls(path, rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("List")
    for down, row in enumerate(rows):
        for across, value in enumerate(row):
            sheet.write(down, across, value)
    book.save(str(path))


def ods(path, rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="List")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            kind = (
                {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
            )
            line.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    book.save(str(path))


def saved(encoding="utf-8", **how):
    return lambda path, rows: path.write_bytes(joined(rows, **how).encode(encoding))


WRITERS = {
    "commas": saved(),
    "semicolons": saved(separator=";"),
    "tabs": saved(separator="\t"),
    "stray spaces": saved(separator=" ,\u00a0 ", end="  \n"),
    "bom and crlf": saved("utf-8-sig", end="\r\n"),
    "old mac": saved(end="\r"),
    "utf-16": saved("utf-16", separator="\t", end="\r\n"),
    "utf-16 unmarked": saved("utf-16-be"),
    "windows-1252": saved("cp1252", separator=";"),
    "quoted": lambda path, rows: saved()(path, [[f'"{cell}"' for cell in row] for row in rows]),
    "declared": lambda path, rows: saved(separator="|")(path, [["sep=|"], *rows]),
    "xlsx": xlsx,
    "xls": xls,
    "ods": ods,
}
SHAPES = {
    "clean": lambda rows: rows,
    "titled": lambda rows: [["Year 7 list"], [], *rows],
    "no header": lambda rows: rows[1:],
    "empty rows": lambda rows: [each for row in rows for each in (row, [""] * len(row))],
    "upper case header": lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]],
    "indented": lambda rows: [["", *row] for row in rows],
}
KINDS = {
    "columns": ("examples", COLUMNS, [{"text": item, "jewel": fits} for item, fits in CLEAN]),
    "verdicts": ("examples", VERDICTS, [{"text": item, "jewel": fits} for item, fits in CLEAN]),
    "rules": (
        "rules",
        [
            ["Rule", "Level", "Hint"],
            ["has a double letter", "easy", "Spelling"],
            ["stars of Québec", "hard", "Films"],
        ],
        [{"text": "has a double letter", "readable": True}, {"text": "stars of Québec", "readable": False}],
    ),
    "names": (
        "names",
        [
            ["ID", "Surname", "First name", "Email"],
            [1, "Quill", "Sam", "a@b.test"],
            [2, "Étang", "Sam", "c@b.test"],
            [3, "Fern", "Zoë", "d@b.test"],
        ],
        ["Sam Q.", "Sam É.", "Zoë"],
    ),
}


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, kind, writer):
    what, rows, expected = KINDS[kind]
    for shape, reshaped in SHAPES.items():
        WRITERS[writer](tmp_path / "list", reshaped(rows))
        assert preview.of_file(what, tmp_path / "list")[0] == expected, shape


def read(module, typed):
    return module.found(plans_for(module.guess, tables.from_text(typed))[0])


@pytest.mark.parametrize(
    "typed",
    [
        "Examples,Non-examples\n鯨,हांगर",
        "No\tYes\nहांगर\t鯨",
        "Mammals;Not mammals\n鯨;हांगर",
        "Tier;Säugetier\n鯨;WAHR\nहांगर;FALSCH",
        "Fits the rule,Doesn't fit the rule\n鯨,हांगर",
        "Yes\t\tNo\n鯨\tहांगर",
        "No,Yes,No\n1,鯨,हांगर",
        "Animal,Yes,No\n鯨,x,\nहांगर,,x",
        "Timestamp,Animal,Mammal?,Notes\n9/3/2026,鯨,TRUE,big\n9/4/2026,हांगर,FALSE,fish\n,,FALSE,",
        "鯨,Y\nहांगर,N",
        "TRUE,鯨\nFalse,हांगर",
        "word,is it?,note\n鯨,1,big\nहांगर,0,",
        "#,thing,answer\n1,鯨,Jewel\n2,हांगर,SAND",
        "鯨: yes\nहांगर - no",
        "Jewels:\n鯨\n\nSand:\nहांगर",
        "yes,no\n鯨,हांगर\n鯨,",
    ],
)
def test_the_forms_of_a_list_of_examples(typed):
    assert [(each.text, each.jewel) for each in read(examples, typed)] == [
        ("鯨", True),
        ("हांगर", False),
    ]


@pytest.mark.parametrize(
    "typed", ['"2,4,6",yes\n"6,4,2",no', "2,4,6;yes\n6,4,2;no", "2,4,6,yes\n6,4,2,no", "2,4,6\t6,4,2"]
)
def test_triples_keep_their_commas(typed):
    assert [each.text for each in read(examples, typed)] == ["2,4,6", "6,4,2"]


def test_ones_and_noughts_under_headings_are_items():
    assert [each.text for each in read(examples, "yes,no\n1,0\n3,2\n5,4")] == list("103254")


@pytest.mark.parametrize(
    ("module", "typed", "words"),
    [
        (examples, "yes,no\ncat,cod\n\nCod ,eel", "Row 4: “Cod” is on both sides, here and in row 2"),
        (examples, "cat,yes\ncod,no\nbat\neel,no", "Row 3 has no yes or no"),
        (examples, "cat\ncod", "Row 1: I cannot tell"),
        (examples, "yes,no\nWashington, DC,Leeds", "Row 2 has more cells"),
        (examples, f"yes,no\n{'a' * 121},b", "Row 2 has 121 characters"),
        (rules, "rule,level\nred cards,tricky", "Row 2 has the level “tricky”"),
        (names, "Quill\tFern\nMoss\tReed", "Row 1: I cannot tell which is the first name"),
        (names, " \n", "empty"),
    ],
)
def test_what_is_ambiguous_is_named(module, typed, words):
    with pytest.raises(ListProblem, match=words):
        read(module, typed)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("cat,yes\ncod,no\nbat,maybe\neel,no", "Row 3 (“bat, maybe”) has no answer yet"),
        ("cat,yse\ncod,no\nbat,yes\neel,no", "Row 1 (“cat, yse”) was taken for the headings"),
        ("kissa;kyllä\nturska;ei\nlepakko;kyllä", "Row 1 (“kissa, kyllä”) was taken for"),
        ("cat,chat,yes\ncod,morue,no", "Several columns"),
    ],
)
def test_a_guess_that_may_be_wrong_is_a_doubt(typed, words):
    assert any(words in doubt.text for doubt in plans_for(examples.guess, tables.from_text(typed))[0].doubts)


def test_rules_keep_their_own_commas_and_semicolons():
    lines = ["if red, play higher; otherwise lower", 'contains "ch"', "odd, even, odd"]
    for typed in ("\n".join(lines), "\n".join(["Rules", *lines])):
        assert [rule.text for rule in read(rules, typed)] == lines
    assert read(rules, "if red, go up, Hard, Colours, Sizes\nodd cards") == [
        ("if red, go up", "hard", ("Colours", "Sizes")),
        ("odd cards", "medium", ()),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "Quill, Sam\nFern, Sam\nMoss, Zoë",
        'Name,ID\n"Quill, Sam",1\n"Fern, Sam",2\n"Moss, Zoë",3',
        "Student name\nQuill, Sam\nFern, Sam\nMoss, Zoë",
        "Class 7B\n1. Sam Quill\n2. SAM FERN <sf@b.test>\n3. zoë moss",
        "Mrs Hall's class\nSam Quill\nSam Fern\nZoë Moss",
        "Surname Forename,Reg\nQuill Sam,7B\nFern Sam,7B\nMoss Zoë,7B",
        "No,Name,,No,Name\n1,Sam Quill,,3,Zoë Moss\n2,Sam Fern",
        "Last Name,First Name,Quiz\nPoints,,10\nQuill,Sam,8\nFern,Sam,7\nMoss,Zoë,9",
        "Sam Quill <a@b.test>; Sam Fern <c@b.test>; Zoë Moss <d@b.test>",
        "QUILL Sam\nFERN Sam\nMOSS Zoë",
        "Sam Quill, Sam Fern, Zoë Moss",
        "101\tSam Quill\t7B\n102\tSam Fern\t7B\n103\tZoë Moss\t7B",
        "Surname;Name\nQuill;Sam\nFern;Sam\nMoss;Zoë",
    ],
)
def test_the_forms_of_a_class_list(typed):
    assert read(names, typed) == ["Sam Q.", "Sam F.", "Zoë"]


@pytest.mark.parametrize(
    "typed",
    [
        "even numbers,1,halve it\nfilm stars,3,cinema",
        "•\teven numbers\n•\tfilm stars",
        "My rules:\n1. even numbers\n2. film stars",
        "Rule,Level\neven numbers,1\n,\nRule,Level\nfilm stars,3",
        "#;Description;Level\n1;even numbers;1\n2;film stars;3",
    ],
)
def test_the_forms_of_a_list_of_rules(typed):
    assert [rule.text for rule in read(rules, typed)] == ["even numbers", "film stars"]


def test_what_stands_under_two_headings_is_an_item_whatever_it_says():
    for typed, texts in (
        ("Jewels,Sand\nno,yes\ngo,sand\nso,true", "no yes go sand so true"),
        ("yes;no\n0,5;1,5\n0,25;2,75", "0,5 1,5 0,25 2,75"),
    ):
        assert [each.text for each in read(examples, typed)] == texts.split()


def test_pupils_who_share_an_initial_too_get_more_letters_or_a_number():
    assert read(names, "Sam Wood\nSam Ward\nSam Fern") == ["Sam Wo.", "Sam Wa.", "Sam F."]
    assert read(names, "Sam Quill\nSam Quince\n李明") == ["Sam Q.", "Sam Q. 2", "李明"]


def test_a_date_in_a_spreadsheet_is_named_and_the_right_sheet_is_found(tmp_path):
    xlsx(tmp_path / "a.xlsx", [["yes", "no"], [datetime.date(2026, 1, 2), 0.25]])
    with pytest.raises(ListProblem, match="Row 2 holds the date"):
        preview.of_file("examples", tmp_path / "a.xlsx")
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for row in COLUMNS:
        (book["Words"] if "Words" in book else book.create_sheet("Words")).append(row)
    book.save(tmp_path / "b.xlsx")
    assert preview.of_file("examples", tmp_path / "b.xlsx").entries == KINDS["columns"][2]


def test_the_limits_have_two_sides(tmp_path):
    rows = "yes,no\n" + "".join(f"a{number},b{number}\n" for number in range(20_000))
    assert len(read(examples, rows)) == 40_000
    with pytest.raises(ListProblem, match="20,000 rows"):
        read(examples, rows + "c,d")
    file = tmp_path / "list"
    file.write_bytes(b"yes,no\na,b".ljust(10_000_000, b"\n"))
    assert len(preview.of_file("examples", file)[0]) == 2
    file.write_bytes(b"yes,no\na,b".ljust(10_000_001, b"\n"))
    with pytest.raises(FileProblem, match="10 MB"):
        tables.from_file(file)
    for over in (0, 1):
        xlsx(file, [["yes", "no"], ["a", "b"]])
        with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            room = 100_000_000 - sum(part.file_size for part in archive.infolist())
            archive.writestr("picture", bytes(room + over))
        with pytest.raises(ListProblem, match="100 MB") if over else contextlib.nullcontext():
            assert len(preview.of_file("examples", file)[0]) == 2
    old = xlwt.Workbook()
    sheet = old.add_sheet("List")
    sheet.write(0, 0, "far"), sheet.write(65535, 255, "far")
    old.save(str(file))
    with pytest.raises(ListProblem, match="20,000 rows"):
        tables.from_file(file)
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "far"
    book.save(file)
    with pytest.raises(ListProblem, match="20,000 rows"):
        tables.from_file(file)


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04junk", b"\xd0\xcf\x11\xe0junk", b"%PDF-1.4", bytes(range(256)) * 4]
)
def test_a_file_of_another_kind_is_refused(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises((ListProblem, FileProblem), match=r"not a (spreadsheet|csv)"):
        tables.from_file(tmp_path / "list")


@given(
    st.lists(
        st.sampled_from(
            [*',;\t\n\n"|: 10', "yes", "no", "name", "rule", "easy", "first", "surname", "cat", "é"]
        ),
        max_size=25,
    )
)
def test_any_text_gives_a_list_or_a_refusal(parts):
    for module in (examples, rules, names):
        try:
            assert read(module, "".join(parts))
        except ListProblem as problem:
            assert str(problem).endswith(".")


AS_SCHOOLS_HAVE_THEM = Path(__file__).parent / "lists"
EXPECTED = json.loads((AS_SCHOOLS_HAVE_THEM / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_no_list_as_a_school_has_it_is_misread_in_silence(name):
    def compared(entries):
        return sorted(
            each if isinstance(each, str) else (each["text"], each.get("jewel")) for each in entries
        )

    try:
        found = preview.of_file(EXPECTED[name]["kind"], AS_SCHOOLS_HAVE_THEM / name)
    except (ListProblem, FileProblem):
        outcome = "refused"
    else:
        right = compared(found.entries) == compared(EXPECTED[name]["expect"])
        outcome = (
            ("right, with a doubt" if right else "doubt") if found.doubts else "right" if right else "silent"
        )
    assert outcome == EXPECTED[name]["outcome"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_clean_file_raises_no_doubt(tmp_path, kind):
    for writer in ("commas", "tabs", "utf-16", "xlsx"):
        WRITERS[writer](tmp_path / "list", KINDS[kind][1])
        assert preview.of_file(KINDS[kind][0], tmp_path / "list").doubts == []


def test_the_rows_that_are_left_out_are_those_of_the_sheet_that_is_read(tmp_path):
    book = openpyxl.Workbook()
    book.create_chartsheet("Chart", 0).add_chart(BarChart())
    for row in (["Name"], ["Ann"], ["Ben"], ["Cara"]):
        book["Sheet"].append(row)
    book["Sheet"].row_dimensions[3].hidden = True
    book.save(tmp_path / "class.xlsx")
    assert preview.of_file("names", tmp_path / "class.xlsx").entries == ["Ann", "Cara"]


def test_one_endless_cell_among_names_is_marked(tmp_path):
    (file := tmp_path / "class.txt").write_bytes(b"Ada Hill\nBen Cole\nCy Dunn\n" + b"x" * 120_000)
    assert "Row 4" in json.dumps(preview.of_file("names", file), default=str)
