from jewel_table.cli import main

raise SystemExit(main())
