import schema_forge


def test_check_takes_tables(domain, day, tmp_path):
    (plan := tmp_path / "my.plan").write_text("(drive van-1 old-town cafe-nord)")
    assert schema_forge.check_files(domain, day(), plan).verdict.cost == 1500
    (error,) = schema_forge.check_files(domain, folder := day(van="name,at\nVan 1,Mil\n")).mistakes[folder]
    assert "van.csv: row 2, column B" in error.message and error.fix.startswith("write Mill")
    report = schema_forge.check_files(domain, day(toll="from,to,value\n"))
    assert report.valid and len(report.mistakes[folder]) == 3
