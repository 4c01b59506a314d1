// Webserve serves a folder to this machine alone, and opens it in the browser. It is what make serve runs.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
)

func main() {
	log.SetFlags(0)
	port := flag.Int("port", 8765, "to listen on; the browser keeps separate saves for each")
	open := flag.Bool("open", true, "open the page in the browser")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: webserve [-port N] [-open=false] FOLDER")
	}
	folder, err := os.OpenRoot(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
	if err != nil {
		log.Fatalf("%v; choose another with -port", err)
	}
	address := fmt.Sprintf("http://%s/", listener.Addr())
	fmt.Printf("Serving %s at %s until Ctrl+C.\n", folder.Name(), address)
	if *open {
		go browse(address)
	}
	files := http.FileServerFS(folder.FS())
	log.Fatal(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a new build is shown
		files.ServeHTTP(w, r)
	})))
}

func browse(address string) {
	opener := "xdg-open"
	switch runtime.GOOS {
	case "darwin":
		opener = "open"
	case "windows":
		opener = "explorer"
	}
	if err := exec.Command(opener, address).Start(); err != nil {
		log.Printf("Open that address yourself: %v", err)
	}
}
