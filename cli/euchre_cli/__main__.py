from euchre_cli.main import main

main()
