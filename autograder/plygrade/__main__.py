from plygrade.staff.cli import main

if __name__ == "__main__":
    main(prog_name="plygrade")
